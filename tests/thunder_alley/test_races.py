"""Whole races by bots."""

from statistics import mean

import pytest

from generator import Race
from generator.games.thunder_alley.bots.race import Meeting, race
from generator.games.thunder_alley.rules.referee import AlleyReferee
from generator.jobs.content import load_game
from generator.model.problems import InputError
from generator.model.to_yaml import to_yaml
from generator.racing.engine.setup import Setup
from tests.thunder_alley.positions import after, assert_sound

OPTIONS = [(), ("caution-always", "drawn-grid"), ("variable-pit-stops", "drawn-places", "line-runs-on")]


@pytest.fixture
def game(content):
    return content.game("thunder-alley")


def setup_for(game, seed):
    circuit = list(game.circuits)[seed % len(game.circuits)]
    return Setup(circuit=circuit, players=2 + seed % 6, options=OPTIONS[seed // 6 % 3])


@pytest.mark.parametrize("seed", range(18))
@pytest.mark.slow
def test_every_step_of_a_race_is_legal_and_sound(game, seed):
    record = race(game, setup_for(game, seed), seed, keep=True)
    scenario = record.scenario
    referee = AlleyReferee(game, game.circuit_of(scenario), scenario.options)
    state = after(referee, referee.start(scenario), scenario.steps[0])
    before = referee.observe(state)
    for step in scenario.steps[1:]:
        offered = referee.decide(state, None)
        if step.activate:
            assert offered.actor == state.teams[step.activate] or offered.forced
        state = after(referee, state, step)
        found = referee.observe(state)
        assert_sound(game, before, found)
        before = found
    assert state.over
    assert sorted(car.place for car in found.cars.values()) == list(range(1, record.starters + 1))
    assert found.scores == record.scores
    assert sum(len(step.pit) for step in scenario.steps) <= record.pit_stops


@pytest.mark.slow
def test_no_bot_pits_a_car_into_being_lapped(game):
    stops = 0
    for seed in range(6):
        scenario = race(game, Setup(circuit="tinpot-bullring", players=4), seed, keep=True).scenario
        for played in Race.from_scenario(game, scenario).history():
            stops += len(played.step.pit)
            dropped = [entry.text for entry in played.trace if entry.rule == "dropping-back"]
            assert not [car for car in played.step.pit for text in dropped if text.startswith(car)]
    assert stops > 50


@pytest.mark.slow
def test_what_the_bots_drive_is_what_their_written_steps_give(game):
    meeting = Meeting(game, Setup(circuit="tinpot-bullring", players=7), 1)
    while not meeting.engine.state.over:
        meeting.play_turn()
    assert Race.from_scenario(game, meeting.engine.scenario()).state == meeting.engine.state


def test_a_seed_gives_one_race(game):
    setup = setup_for(game, 2)
    assert (
        race(game, setup, 5, keep=True) == race(game, setup, 5, keep=True) != race(game, setup, 6, keep=True)
    )
    assert race(game, setup, 5).scores == race(game, setup, 5, keep=True).scores


@pytest.mark.slow
def test_a_kept_race_replays_from_its_file(game, pitboard, tmp_path):
    file = tmp_path / "race.yaml"
    file.write_text(to_yaml(race(game, setup_for(game, 7), 7, keep=True).scenario), encoding="utf-8")
    result = pitboard("check", file)
    assert result.exit_code == 0, result.stderr


@pytest.mark.slow
def test_bots_bring_most_cars_home_and_the_kit_has_markers_enough(game):
    records = [race(game, Setup(circuit=game.kit_circuit, players=7), seed) for seed in range(8)]
    assert mean(record.finishers for record in records) > 17
    assert min(record.pit_stops for record in records if record.turns > 4) > 0
    copies = {marker.id: marker.copies for marker in (*game.wear, *game.markers)}
    for record in records:
        assert all(peak <= copies[marker] for marker, peak in record.peak_markers.items())


@pytest.mark.parametrize(
    ("players", "cars", "message"), [(8, None, "by 8 players"), (4, 6, "the grid holds 21 cars")]
)
def test_a_field_that_cannot_race_is_refused(game, players, cars, message):
    with pytest.raises(InputError, match=message):
        race(game, Setup(circuit="practice-oval", players=players, cars_per_team=cars), 1)


HOUSE_CONTENT = """
teams:
  - {id: orange, name: Orange Crush, colour: "#ff8800", emblem: star}
cards:
  - {id: wild, name: Wild, copies: 30, speed: 6, pit-exit: 1, movement: lead,
     special: {free-sideways: true, swap: 2, diagonals: 2, slide: inward, jump: true,
               then: {speed: 4, movement: lead}}}
  - {id: narrow, name: Narrow, copies: 20, speed: 5, pit-exit: 1, movement: pursuit, wear: body,
     special: {sideways: inward, forks: outer, diagonals: 1, jump: true}}
events:
  - {id: penalty, name: Penalty, copies: 6, flag: yellow, who: leader, what: {pit: 3}, text: Pit.}
  - {id: oil, name: Oil, copies: 6, flag: green, who: chain, what: {spin: 4}, text: Spin.}
  - {id: tow, name: Tow, copies: 3, flag: yellow, who: last, what: {lose: [fuel], to-rear: true}, text: Tow.}
  - {id: ban, name: Ban, copies: 2, flag: green, who: adjacent, what: {retire: true}, text: Out.}
  - {id: gust, name: Gust, copies: 6, flag: green, who: chain, text: Go.,
     what: {forward: 6, draw: 3, discard: 1}}
"""


@pytest.mark.slow
def test_house_cards_events_teams_and_tables_race_with_no_python(content_copy):
    folder = content_copy / "thunder-alley"
    (folder / "house.yaml").write_text(HOUSE_CONTENT, encoding="utf-8")
    rules = (folder / "game.yaml").read_text(encoding="utf-8")
    rules = rules.replace("[0, 0, 0, 3, 4, 5]", "[0, 0, 1, 1, 2, 2, 9]").replace("shove: 3", "shove: 5")
    (folder / "game.yaml").write_text(rules, encoding="utf-8")
    game = load_game("thunder-alley", content_copy)
    played = set()
    for seed in range(12):
        setup = Setup(circuit=setup_for(game, seed).circuit, players=8, cars_per_team=2)
        record = race(game, setup, seed, keep=True)
        referee = AlleyReferee(game, game.circuits[setup.circuit], ())
        state = referee.start(record.scenario)
        for step in record.scenario.steps:
            state = after(referee, state, step)
            on_track = [at for at in state.at.values() if not at.endswith("p")]
            assert len(on_track) == len(set(on_track))
            played |= {step.card, step.end_turn}
        assert referee.observe(state).scores == record.scores and "orange" in record.scores
    assert {"wild", "narrow", "penalty", "oil", "tow", "ban", "gust"} <= played
