"""What the desk is shown: the board, and exactly the choices that are open."""

from dataclasses import replace

import pytest

from generator.games.thunder_alley.model.effects import What, Who
from generator.games.thunder_alley.model.scenario import AlleyStep, SecondMove, StockCar
from generator.model.words import ordinal
from generator.racing.engine.referee import IllegalError
from generator.racing.model.trace import CarView
from tests.thunder_alley.positions import after, position, referee_of


def worn(at, *wear):
    return StockCar(at=at, wear=wear)


def clicked(referee, state, labels):
    """The draft after picking the choices that start with these labels, in turn."""
    draft = None
    for label in labels:
        (choice,) = [each for each in referee.decide(state, draft).choices if each.label.startswith(label)]
        draft = choice.step
    return draft


PACK = position({"red-1": "22b", "blue-1": "23b", "blue-2": "22c", "red-2": "30a"})
TIRED = position(
    {"red-1": worn("30a", "tires"), "red-2": worn("28a", "tires"), "blue-1": worn("9a", "tires")}
)
ALONE = position(
    {"red-1": worn("22a", "fuel", "fuel", "fuel"), "blue-1": "25a"}, hands={"red": ("clean-air",)}
)
OFFERS = [
    (
        position(
            {
                "red-1": "22a",
                "red-2": worn("9a", *["fuel"] * 6),
                "blue-1": "5a",
                "blue-2": StockCar(status="retired"),
            },
            hands={"blue": ()},
        ),
        [],
        {
            "red-1": "22a",
            "red-2 (too worn: it retires)": "9a",
            "blue-1 (no card: it retires)": "5a",
            "blue-2 (out of the race: pass)": None,
            "End the turn": None,
            "Skip the Event, and make pit stops": None,
        },
    ),
    (
        position({"red-1": StockCar(status="finished")}),
        [],
        {"red-1 (out of the race: pass)": None, "End the race": None},
    ),
    (ALONE, ["red-1"], {"Clean Air: Solo, 1 MP": None, "No card: retire red-1": None}),
    (
        ALONE,
        ["red-1", "Clean Air", "Forward"],
        {"Jump to 24a": "24a", "Jump to 24b": "24b", "Jump to 24c": "24c", "Stay here": None},
    ),
    (
        position({"red-1": "22p"}, hands={"red": ("charge",)}),
        ["red-1"],
        {"Charge: pit exit, 3 MP": None, "No card: retire red-1": None},
    ),
    (
        PACK,
        ["red-1", "Working the Pack"],
        {
            "Swap with blue-1 at 23b (1 MP)": "23b",
            "Shove blue-1 from 23b (3 MP)": None,
            "Inward to 22a (1 MP)": "22a",
            "Shove blue-2 from 22c (2 MP)": "22c",
        },
    ),
    (
        PACK,
        ["red-1", "Working the Pack", "Shove blue-1"],
        {
            "Swap with blue-1 at 24b (1 MP)": "24b",
            "Bump blue-1 at 24b (1 MP)": None,
            "Inward to 23a (1 MP)": "23a",
            "Outward to 23c (1 MP)": "23c",
        },
    ),
    (
        position({"red-1": "22a"}),
        ["red-1", "Slingshot"],
        {"Forward to 23a (1 MP)": "23a", "Outward to 22b (1 MP)": "22b", "Diagonally to 23b (1 MP)": "23b"},
    ),
    (PACK, ["red-1", "Teamwork", *["Forward"] * 4], {"red-2": "30a"}),
    (
        position({"red-1": "13a", "blue-1": "12b"}),
        ["red-1", "Making a Move"],
        {"12a (empty)": "12a", "12b (blue-1)": "12b"},
    ),
    (TIRED, ["End the turn", "Blown Tire"], {"red": None, "blue": None}),
    (TIRED, ["End the turn", "Blown Tire", "red"], {"Pick red-1": "30a", "Pick red-2": "28a"}),
    (TIRED, ["End the turn", "Blown Tire", "blue", "Pit red-1"], {"Pit red-2": "28a", "No more stops": None}),
    (
        TIRED,
        ["End the turn", "Overcast"],
        {"Pick red-1": "30a", "Pick red-2": "28a", "Pick none": None},
    ),
    (
        TIRED,
        ["End the turn", "Overcast", "Pick none", "Pick blue-1"],
        {"Pit red-1": "30a", "Pit red-2": "28a", "Pit blue-1": "9a", "No stops": None},
    ),
    (
        ALONE,
        ["Skip the Event", "Pit red-1", "Pit blue-1"],
        {"Discard Clean Air": None, "Keep them all": None},
    ),
    (
        position({"red-1": "22a"}, event_deck=("rain", "tight", "rain")),
        ["End"],
        {"Rain": None, "Tight": None},
    ),
    (position({"red-1": StockCar(), "red-2": StockCar()}), [], {"red-1": None, "red-2": None}),
]


@pytest.mark.parametrize(("scenario", "labels", "offered"), OFFERS)
def test_the_choices_on_offer(content, scenario, labels, offered):
    referee = referee_of(content.game("thunder-alley"))
    state = referee.start(scenario)
    decision = referee.decide(state, clicked(referee, state, labels))
    assert decision.prompt
    assert {choice.label: choice.space for choice in decision.choices} == offered


def test_the_board_shows_each_car_and_the_flag(content):
    referee = referee_of(content.game("thunder-alley"))
    leader = StockCar(at="30b", lap=2, led=1, wear=("tires", "fuel", "tires"))
    start = referee.start(position({"red-12": leader, "blue-1": "35a"}))
    state = after(referee, start, AlleyStep(retire="blue-1"))
    red, blue = referee.board(state).cars
    details = "2 Tires, 1 Fuel, led 1 turn"
    assert red == CarView(
        name="red-12",
        at="30b",
        lap=2,
        status="racing",
        livery="red",
        label="12",
        details=details,
        wear=leader.wear,
    )
    assert (blue.at, blue.status, blue.details, blue.flipped) == (None, "retired", "2nd", True)
    assert referee.board(start).cars[1].status == "racing", "a step leaves the race before it alone"
    caution = after(referee, state, AlleyStep(end_turn="debris-caution"))
    assert (referee.board(state).note, referee.board(caution).note) == ("", "Yellow flag")


@pytest.mark.parametrize(
    ("labels", "step"),
    [
        (["red-1", "No card"], AlleyStep(retire="red-1")),
        (
            ["red-1", "Teamwork", *["Forward"] * 4, "red-2", "Forward", "12b", "Forward", "Forward"],
            AlleyStep(
                activate="red-1",
                card="teamwork",
                path=("23a", "24a", "25a", "26a"),
                then=SecondMove(car="red-2", path=("14a", "15a", "16a"), through=("12b",)),
            ),
        ),
    ],
)
def test_choices_are_written_into_the_step(content, labels, step):
    referee = referee_of(content.game("thunder-alley"))
    state = referee.start(position({"red-1": "22a", "red-2": "13a", "blue-1": "12b"}))
    assert clicked(referee, state, labels) == step


def test_reach_ignores_whose_go_it_is_and_what_is_in_hand(content):
    referee = referee_of(content.game("thunder-alley"))
    state = referee.start(
        position({"red-1": "22a", "blue-1": "9a"}, seats=("blue", "red"), hands={"red": ()})
    )
    (found,) = referee.reach(replace(state, must_draw=True), "red-1", "riding-the-draft")
    assert found.space == "26a"


def test_the_grid_takes_as_many_cars_as_it_has_places_and_no_more(content):
    game = content.game("thunder-alley")
    cars = tuple(f"red-{number}" for number in range(1, 22))
    field = position(dict.fromkeys(cars, StockCar()))
    referee = referee_of(game)
    assert len(after(referee, referee.start(field), AlleyStep(grid=cars)).at) == 21
    oval = game.circuits["practice-oval"]
    referee = referee_of(replace(game, circuits={"short": replace(oval, grid=oval.grid[:20])}), "short")
    with pytest.raises(IllegalError, match="holds 20 cars, not 21") as refusal:
        after(referee, referee.start(field), AlleyStep(grid=cars))
    assert refusal.value.rule == "field-limit"


def test_ordinals():
    numbers = (1, 2, 3, 4, 11, 12, 13, 14, 21)
    assert " ".join(map(ordinal, numbers)) == "1st 2nd 3rd 4th 11th 12th 13th 14th 21st"


def test_nothing_moves_before_the_grid_is_set(content):
    referee = referee_of(content.game("thunder-alley"))
    with pytest.raises(IllegalError, match="grid must be set") as refusal:
        referee.play(referee.start(position({"red-1": StockCar()})), AlleyStep(retire="red-1"))
    assert refusal.value.rule == "grid"


@pytest.mark.parametrize(
    ("pick", "lose", "retired"),
    [("leader", (), ["red-1"]), ("last", (), ["red-3"]), ("leader", ("fuel",), [])],
)
def test_a_house_event_hits_the_car_that_it_picks_unless_it_lacks_the_marker(content, pick, lose, retired):
    game = content.game("thunder-alley")
    ban = replace(game.events[0], id="ban", who=Who(pick=pick), what=What(lose=lose, retire=True))
    referee = referee_of(replace(game, events=(ban,)))
    start = referee.start(position({"red-1": "30a", "red-2": "28a", "red-3": "26a"}))
    state, trace = referee.play(start, AlleyStep(end_turn="ban"))
    assert [car for car, status in state.status.items() if status == "retired"] == retired
    assert ("no-car" in {entry.rule for entry in trace}) == (not retired)
