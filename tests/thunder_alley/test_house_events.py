"""Events that move a car forward, or make a team draw or discard."""

from dataclasses import replace

import pytest

from generator.games.thunder_alley.model.effects import What, Who
from generator.games.thunder_alley.model.scenario import AlleyStep, StockCar
from generator.racing.engine.referee import IllegalError, UnusableError
from tests.thunder_alley.positions import after, position, referee_of

GUST = AlleyStep(end_turn="gust")


@pytest.fixture
def with_event(content):
    game = content.game("thunder-alley")

    def referee(pick, **what):
        gust = replace(
            game.events[0], id="gust", flag="green", wear=None, who=Who(pick=pick), what=What(**what)
        )
        return referee_of(replace(game, events=(gust,)))

    return referee


@pytest.mark.parametrize(
    ("start", "others", "end"),
    [
        ("22b", ["30a"], "25b"),
        ("22b", ["23b"], "25b"),  # over a car
        ("22b", ["25b"], "24b"),  # short of one
        ("22b", ["23b", "24b", "25b"], "22b"),
        ("11c", ["30a"], "14b"),  # its lane ends
        ("19b", ["30a"], "22b"),  # it keeps its lane at a fork
        ("22p", ["25p"], "25p"),
    ],
)
def test_a_car_moves_forward_along_its_lane(with_event, start, others, end):
    referee = with_event("last", forward=3)
    state = referee.start(position({"red-1": start} | {f"blue-{n}": at for n, at in enumerate(others, 1)}))
    assert after(referee, state, GUST).at["red-1"] == end


def test_a_car_that_an_event_takes_over_the_line_wins_and_nobody_pits(with_event):
    referee = with_event("leader", forward=3)
    state = referee.start(position({"red-1": StockCar(at="47a", lap=3), "blue-1": StockCar(at="40a", lap=3)}))
    ended = after(referee, state, GUST)
    assert ended.over and ended.places == {"red-1": 1, "blue-1": 2}
    with pytest.raises(IllegalError, match="no pit stops"):
        referee.play(state, replace(GUST, pit=("blue-1",)))


def test_a_team_draws_past_a_full_hand_and_then_picks_its_discard(with_event):
    referee = with_event("leader", draw=2, discard=1)
    hands = {"red": ("charge", "teamwork"), "blue": ("floor-it", "floor-it")}
    state = referee.start(position({"red-1": "30a", "blue-1": "22a"}, hands=hands))
    drawing = referee.decide(state, GUST)
    assert (drawing.actor, sum(choice.weight for choice in drawing.choices)) == ("chance", 80)
    drawn = replace(GUST, event_draw={"red": ("slingshot", "top-gear")})
    discarding = referee.decide(state, drawn)
    assert (discarding.actor, discarding.secret, len(discarding.choices)) == ("red", True, 4)
    ended = after(referee, state, replace(drawn, event_discard={"red": ("charge",)}))
    assert ended.hands == hands | {"red": ("teamwork", "slingshot", "top-gear")}
    assert after(referee, ended, AlleyStep(draw={})).hands == ended.hands
    with pytest.raises(UnusableError, match="which card does red discard"):
        referee.play(state, drawn)
    with pytest.raises(IllegalError, match="hits no car of blue"):
        referee.play(state, replace(GUST, event_draw={"blue": ("charge",)}))


def test_without_hands_the_trace_says_who_draws(with_event):
    referee = with_event("leader", draw=1)
    _, trace = referee.play(referee.start(position({"red-1": "30a", "blue-1": "22a"})), GUST)
    assert [entry.text for entry in trace if entry.rule == "event-cards"] == ["red draws 1 card."]
