"""Each shipped scenario is a case of its own, and together they prove every rule."""

import pytest

from generator.jobs.content import load_content
from generator.racing.examples.proof import unproven, unwritten
from generator.racing.examples.runner import run

CONTENT = load_content()
CASES = {f"{game.id}/{name}": (game, each) for game in CONTENT.games for name, each in game.scenarios.items()}


@pytest.mark.parametrize("name", CASES)
def test_scenario(name):
    game, scenario = CASES[name]
    verdict = run(game, scenario)
    assert [str(problem) for problem in (*verdict.errors, *verdict.failures)] == []
    assert scenario.expect or any(step.expect or step.illegal for step in scenario.steps), "it asks nothing"


@pytest.mark.parametrize("game", CONTENT.games, ids=lambda game: game.id)
def test_every_rule_and_option_has_its_scenario(game):
    verdicts = {name: run(game, scenario) for name, scenario in game.scenarios.items()}
    assert [str(problem) for problem in (*unwritten(game, verdicts), *unproven(game, verdicts))] == []
    played = {option for scenario in game.scenarios.values() for option in scenario.options}
    assert played == {option.id for option in game.options}


def test_every_card_and_event_is_played():
    game = CONTENT.game("thunder-alley")
    steps = [step for scenario in game.scenarios.values() for step in scenario.steps if not step.illegal]
    assert {step.card for step in steps} - {None} == {card.id for card in game.cards}
    assert {step.end_turn for step in steps} - {None, "none"} == {event.id for event in game.events}
