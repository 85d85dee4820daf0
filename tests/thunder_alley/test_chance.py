"""A real race, a decision at a time: who acts, and with what odds."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from generator import Race, run
from generator.games.thunder_alley.model.scenario import AlleyStep, StockCar
from generator.racing.engine.referee import IllegalError
from tests.thunder_alley.positions import after, position, referee_of


@pytest.fixture
def game(content):
    return content.game("thunder-alley")


def odds(decision):
    assert decision.actor == "chance"
    return {choice.label: choice.weight for choice in decision.choices}


def push(race, *labels):
    for label in labels:
        race.push(next(choice for choice in race.decision.choices if choice.label.startswith(label)))


def test_each_card_leaves_the_deck_as_it_is_turned_up_or_drawn(game):
    race = Race.new(game, players=7)
    assert list(odds(race.decision).values()) == [1] * 84
    push(race, "No. 79:")  # one of two Inside Lines
    while race.decision.asks == "grid":
        race.push(race.decision.choices[0])
    first = odds(race.decision)
    assert (sum(first.values()), first["Inside Line"], first["Watch the Gauge"]) == (83, 1, 8)
    assert race.decision.secret
    push(race, "Inside Line", "Watch the Gauge")
    assert "Inside Line" not in odds(race.decision) and odds(race.decision)["Watch the Gauge"] == 7
    assert race.view(game.race_deck[78].team_bar[0]).hand == ("inside-line", "watch-the-gauge")


def test_a_team_bar_comes_from_the_cards_that_may_be_in_the_deck(game):
    cars = {"red-1": StockCar(at="30a", wear=("fuel",)), "blue-1": StockCar(at="9a", wear=("fuel",))}
    hands = {"red": ("inside-line", "inside-line"), "blue": ("outside-line",)}
    referee = referee_of(game)
    state = referee.start(position(cars, hands=hands))
    decision = referee.decide(state, AlleyStep(end_turn="fuel-miscalculation"))
    weights = {choice.step.bar_cards[0]: choice.weight for choice in decision.choices}
    # Either Outside Line may be the one in the deck, so each is half as likely as any other card.
    assert (weights[1], weights[77], weights[78], 79 in weights, sum(weights.values())) == (
        2,
        1,
        1,
        False,
        162,
    )
    state = after(referee, state, AlleyStep(end_turn="fuel-miscalculation", bar_cards=(1,)))
    assert state.discards == ("rubbin-is-racin",)
    assert len(state.wear["blue-1"]) == 2, "card 1 shows blue before red"


def test_the_discards_come_back_only_when_the_deck_is_empty(game):
    discards = [card.design.id for card in game.race_deck[:83]]
    referee = referee_of(game)
    state = referee.start(position({"red-1": "22a"}, hands={"red": ()}, discards=tuple(discards)))
    assert odds(referee.decide(state, AlleyStep(draw={}))) == {"Understeer": 1}
    rebuilt = odds(referee.decide(state, AlleyStep(draw={"red": ("understeer",)})))
    assert (sum(rebuilt.values()), rebuilt["Understeer"]) == (83, 3)
    early = AlleyStep(draw={"red": ("charge", "understeer")})
    with pytest.raises(IllegalError, match="No Charge is left"):
        referee.play(state, early)
    # A race written down without its discards may have turned cards up unrecorded.
    assert after(referee, replace(state, discards_given=False), early).hands["red"] == early.draw["red"]


def test_events_come_up_by_their_copies_less_the_rain_set_aside(game):
    referee = referee_of(game)
    found = odds(referee.decide(referee.start(position({"red-1": "22a"}, set_aside="rain")), AlleyStep()))
    assert (sum(found.values()), found["Debris Caution"], found["Rain"]) == (25, 3, 1)


def test_the_end_of_a_turn_goes_seat_by_seat_on_the_board_as_it_then_stands(game):
    cars = {"red-1": StockCar(at="30c", activated=True), "blue-1": StockCar(at="25a", activated=True)}
    hands = {"red": ("charge",), "blue": ("teamwork",)}
    race = Race.from_scenario(game, position(cars, seats=("blue", "red"), hands=hands))
    push(race, "Brush the Wall")
    decision = race.decision
    assert (decision.actor, decision.asks) == ("blue", "pit")
    assert [choice.space for choice in decision.choices] == [None, "30b"]
    assert {car.name: car.at for car in race.board.cars} == {"red-1": "30a", "blue-1": "30b"}
    assert "red-1 takes 1 Serious Body." in [entry.text for entry in decision.trace]
    asked = []
    while race.decision.asks != "draw":
        asked.append((race.decision.actor, race.decision.asks, race.decision.secret))
        race.push(race.decision.choices[0])
    assert asked == [
        ("blue", "pit", False),
        ("red", "pit", False),
        ("red", "discard", True),
        ("blue", "discard", True),
    ]
    assert "The restart order is red-1, blue-1." in [entry.text for entry in race.history()[0].trace]
    assert race.scenario().steps == (AlleyStep(end_turn="brush-the-wall"),)


def test_cars_already_activated_say_whose_go_it_is(game):
    cars = {"red-1": StockCar(at="30a", activated=True), "red-2": "28a", "blue-1": "9a", "blue-2": "7a"}
    decision = Race.from_scenario(game, position(cars, seats=("red", "blue"))).decision
    assert (decision.actor, [choice.label for choice in decision.choices]) == ("blue", ["blue-1", "blue-2"])


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "real_cards"), [(None, False), (3, False), (None, True)])
@pytest.mark.parametrize("pick", [lambda choices: choices[0], Random(5).choice], ids=["first", "random"])
def test_every_decision_is_a_real_one_for_one_actor_and_the_race_ends(game, seed, real_cards, pick):
    race = Race.new(game, players=3, seed=seed, options=["drawn-grid"])
    if real_cards:
        race = Race(game, replace(race.opening, hands={}, discards=None))
    for _ in range(20_000):
        if race.over:
            break
        decision, state = race.decision, race.state
        assert len(decision.choices) > 1 and decision.actor in (*race.seats, "chance")
        assert decision.asks != "end-turn" or len(state.activated) == len(state.teams)
        out = Counter([*state.discards, *(card for hand in state.hands.values() for card in hand)])
        assert all(out[card.id] <= card.copies for card in game.cards)
        race.push(pick(decision.choices))
    assert race.over and run(game, race.scenario())
    assert Race.from_scenario(game, race.scenario()).state == race.state
