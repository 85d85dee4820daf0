"""Any play at the desk can be put in a link and saved, under CPython."""

from random import Random

import pytest

from generator.model.to_yaml import to_plain
from generator.racing.examples.runner import run
from tests.desk.services import Page

pytestmark = pytest.mark.slow
SHOWN = ("board", "question", "draft", "soFar")


def race(page, game, seed, rivals=0):
    seats = [seat.id for seat in game.seats][: 2 + rivals]
    circuit = min(game.circuits.values(), key=lambda circuit: circuit.rows * circuit.laps).id
    options = [option.id for option in game.options if option.id == "weather"]
    page.do(
        "new_race",
        circuit=circuit,
        players=seats[:2],
        rivals=seats[2:],
        level="easy",
        options=options,
        models=[],
        seed=seed,
    )
    return list(game.circuits[circuit].spaces)


def correct_something(page, spaces, chance):
    """A correction is made, waits or is refused. It never draws again the card that was on the table."""
    cars = [car for car in page.view["board"]["cars"] if car[1]]
    if not cars:
        return
    name, at = chance.choice(cars)[:2]
    field = chance.choice(page.ask("correction_form", car=name)["fields"][:-1])
    near = spaces[spaces.index(at) - chance.randrange(1, 6)]
    label, option = chance.choice([("Space", near), (field["label"], chance.choice(field["options"])[0])])
    tap = {"car": name, "label": label, "option": option, "amount": 1}
    event = (page.view["draft"] or {}).get("end-turn")
    if "problem" not in page.ask("correct", **tap) and "page" in page.do("correct", **tap) and event:
        assert page.view["draft"]["end-turn"] == event


@pytest.mark.parametrize("seed", [None, 5], ids=["on paper", "dealt"])
@pytest.mark.parametrize("name", ["thunder-alley", "world-supercars"])
def test_a_race_with_tries_and_corrections_reopens_from_its_link_and_checks_when_saved(
    name, seed, content, pitboard, tmp_path
):
    game, chance = content.game(name), Random(3)
    page, other = Page(game), Page(game)
    spaces = race(page, game, seed)
    for count in range(3000):
        if not (question := page.view["question"]):
            break
        moves, tries = page.moves(), len(page.ask("attempts")["labels"])
        if count % 7 == 0 and tries:
            moves = [("attempt", {"index": index}) for index in range(tries)]
        elif count % 11 == 0 and question["mover"]:
            moves = [("try_route", {"car": question["mover"]["car"], "route": chance.sample(spaces, 2)})]
        method, given = chance.choice(moves)
        page.do(method, **given)
        if count % 5 == 0 and count < 150:
            correct_something(page, spaces, chance)
        if count % 13 == 0 and count < 200:
            reopened = other.do("open", **page.link)
            assert (reopened["lost"], other.link) == ([], page.link)
            assert [reopened[key] for key in SHOWN] == [page.view[key] for key in SHOWN]
    assert page.view["question"] is None
    assert any("correct" in step for step in page.steps)
    assert not any("illegal" in step for step in page.steps)
    (tmp_path / "race.yaml").write_text(page.ask("save")["yaml"], encoding="utf-8")
    assert pitboard("check", tmp_path / "race.yaml").exit_code == 0


def test_every_example_opens_whole_and_can_be_edited_from_its_end(content):
    for game in content.games:
        page = Page(game)
        for scenario in game.scenarios.values():
            view = page.do("open", scenario=to_plain(scenario))
            refused = [bool(step.illegal) for step in scenario.steps]
            assert (view["lost"], ["illegal" in step for step in page.steps]) == ([], refused), scenario.id
            # The desk has only part of the content, and must rule as `check` does with the whole.
            rulings = page.ask("rulings", first=1, last=len(refused))["rulings"]
            said = [entry[1] for ruling in rulings for entry in ruling["trace"]]
            assert said == [frame.text for frame in run(game, scenario).frames], scenario.id
            if view["question"] and any(car[1] for car in view["board"]["cars"]):
                places = {car[0]: car[1:4] for car in view["board"]["cars"]}
                assert {car[0]: car[1:4] for car in page.do("resume")["start"]["cars"]} == places, scenario.id


def test_a_link_can_be_opened_on_top_of_the_steps_that_it_shares_with_an_open_one(content):
    page = Page(content.game("thunder-alley"))
    position = {"title": "t", "game": "thunder-alley", "cars": {"red-1": "3a", "red-2": "5a", "blue-1": "7a"}}
    opened = page.do("open", scenario=position | {"steps": [{"retire": "red-1"}, {"retire": "red-2"}]})
    view = page.do("open", scenario=position | {"steps": [{"retire": "blue-1"}]}, after=[opened["page"], 1])
    assert page.steps == [{"retire": "red-1"}, {"retire": "blue-1"}]
    assert [car[0] for car in view["board"]["cars"] if car[1]] == ["red-2"]
