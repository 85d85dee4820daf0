"""Rivals in a whole race. Their rulings are the scenarios in the content."""

from dataclasses import replace
from random import Random

import pytest

from generator import InputError, Race, run
from generator.games.thunder_alley.bots.race import race
from generator.games.thunder_alley.model.scenario import AlleyStep
from generator.racing.engine.setup import Setup
from tests.thunder_alley.positions import after, position, referee_of, traffic


@pytest.fixture
def game(content):
    return content.game("thunder-alley")


def test_a_rival_turns_up_a_card_and_has_one_move_with_its_reasons(game):
    scenario = position(
        {"blue-1": "23b", "red-1": "24b"}, seats=("blue", "red"), rivals=("blue",), discards=()
    )
    solo = Race.from_scenario(game, scenario)
    assert (solo.decision.actor, sum(choice.weight for choice in solo.decision.choices)) == ("chance", 84)
    solo.push(next(choice for choice in solo.decision.choices if choice.label == "Dirty Air"))
    (move,) = solo.decision.choices
    assert (solo.decision.actor, move.label) == ("blue", "blue-1 goes to 27a")
    assert {"rival-car", "rival-card", "rival-steps"} <= {entry.rule for entry in solo.decision.trace}
    solo.push(move)
    assert (solo.state.at["blue-1"], solo.state.discards, solo.decision.actor) == (
        "27a",
        ("dirty-air",),
        "red",
    )


def test_a_rival_moves_as_a_player_could_have(game):
    """Its written move, played by a player with a plain card of the same speed, ends the same."""
    random, moved = Random(1), 0
    plain = [replace(card, special=type(card.special)()) for card in game.cards]
    level = replace(game.rivals, pace=replace(game.rivals.pace, normal=0))
    for card in plain * 6:
        referee, state = traffic(replace(game, cards=tuple(plain), rivals=level), random)
        car = random.choice(list(state.at))
        others = tuple(other for other in state.teams if other != car)
        state = replace(state, activated=others, wear=dict.fromkeys(state.teams, ()))
        driven = replace(state, rivals=(state.teams[car],))
        (choice,) = referee.decide(driven, AlleyStep(activate=car, card=card.id)).choices
        assert after(referee, driven, choice.step).at == after(referee, state, choice.step).at
        moved += bool(choice.step.through)
    assert moved > 5, "some lines met a fork"


def test_reach_gives_a_rival_its_one_destination(game):
    referee = referee_of(game)
    state = referee.start(position({"blue-1": "23b", "blue-2": "40a"}, rivals=("blue",)))
    assert [each.space for each in referee.reach(state, "blue-1", "charge")] == ["29b"]


@pytest.mark.slow
@pytest.mark.parametrize("seed", [None, 2])
def test_a_solo_race_asks_a_rival_nothing_and_holds_as_a_scenario(game, seed):
    solo, random = Race.new(game, players=1, seed=seed, level="hard"), Random(3)
    assert solo.opening.rivals == solo.seats[1:] and len(solo.standings) == 16
    while decision := solo.decision:
        assert (len(decision.choices) == 1) == (decision.actor in solo.opening.rivals)
        solo.push(random.choice(decision.choices))
    assert run(game, solo.scenario())


@pytest.mark.slow
def test_the_record_says_whether_the_player_won(game):
    records = [
        race(game, Setup(circuit="tinpot-bullring", players=1, rivals=3), n, keep=True) for n in range(6)
    ]
    won = [record.scenario.expect.winner == record.scenario.seats[0] for record in records]
    assert [record.player_won for record in records] == won and len(set(won)) == 2


def test_content_without_rival_rules_refuses_rivals(game):
    with pytest.raises(InputError, match="no rules for rivals"):
        Race.new(replace(game, rivals=None), players=1)
