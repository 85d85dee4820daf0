"""The public Race, as a program that knows nothing else would use it."""

import copy
import pickle
import shutil
from collections import Counter
from random import Random
from xml.etree import ElementTree

import pytest

import generator
from generator import InputError, Race, load_scenarios, run
from generator.racing.engine.chance import drawn
from generator.shipped import CONTENT

GAMES = ("thunder-alley", "world-supercars")


@pytest.fixture(params=GAMES)
def game(request, content):
    return content.game(request.param)


def play(race, pushes=100_000, seed=0):
    random = Random(seed)
    for _ in range(pushes):
        if race.over:
            break
        decision = race.decision
        assert decision.actor in (*race.seats, *["chance"] * (race.seed is None))
        race.push(random.choices(decision.choices, [choice.weight for choice in decision.choices])[0])
    return race


def reread(race, folder):
    (folder / "race.yaml").write_text(race.to_yaml(), encoding="utf-8")
    [(game, scenario)] = load_scenarios(folder / "race.yaml")
    return game, scenario


@pytest.mark.slow
@pytest.mark.parametrize("seed", [None, 7])
def test_random_choices_finish_a_race_that_check_holds(game, seed, tmp_path):
    race = play(Race.new(game.id, players=3, seed=seed))
    assert race.over
    assert race.decision is None
    assert sorted(race.standings) == sorted(car.name for car in race.view("red").cars)
    verdict = run(*reread(race, tmp_path))
    assert verdict, (verdict.errors, verdict.failures)


@pytest.mark.slow
def test_pop_takes_back_each_push_and_the_seed_draws_alike_again(game):
    race, random, made = Race.new(game, players=2, seed=3), Random(1), []
    for _ in range(120):
        made.append((race.decision, race.view("red"), random.choice(race.decision.choices)))
        race.push(made[-1][2])
    written = race.to_yaml()
    for decision, view, _ in reversed(made):
        race.pop()
        assert (race.decision, race.view("red")) == (decision, view)
    with pytest.raises(IndexError):
        race.pop()
    for *_, choice in made:
        race.push(choice)
    assert race.to_yaml() == written


def test_a_push_replays_no_earlier_step(game, monkeypatch):
    race, played = play(Race.new(game, players=2, seed=3), 150), []
    earlier, referee_play = [each.step for each in race.history()], race.referee.play
    monkeypatch.setattr(
        race.referee,
        "play",
        lambda state, step, **how: played.append(step) or referee_play(state, step, **how),
    )
    play(race, 40)
    assert played == [each.step for each in race.history()][len(earlier) :] != []


def test_a_copy_goes_its_own_way(game):
    race = play(Race.new(game, players=2, seed=3), 30)
    before = race.to_yaml()
    assert play(copy.deepcopy(race), 60).to_yaml() != before == race.to_yaml()


@pytest.mark.slow
def test_a_long_race_is_pickled_with_its_past(game):
    race = play(Race.new(game, players=4, seed=3), 500)
    again = pickle.loads(pickle.dumps(race))
    assert again.to_yaml() == race.to_yaml()
    race.pop()
    again.pop()
    assert set(again.decision.choices) == set(race.decision.choices)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [None, 1])
def test_every_shipped_position_goes_on_with_a_seat_to_act_or_is_refused(game, seed):
    refused = []
    for name, scenario in game.scenarios.items():
        try:
            play(Race.from_scenario(game, scenario, seed), 3)
        except InputError:
            refused.append(name)
    assert (
        refused
        == {
            "thunder-alley": ["team-size"],
            "world-supercars": ["there-is-no-lining-up-once-a-car-is-on-its-first-lap"],
        }[game.id]
    )


@pytest.mark.slow
def test_a_shipped_game_may_be_given_by_its_id(game):
    scenario = next(iter(game.scenarios.values()))
    assert Race.from_scenario(game.id, scenario).standings == Race.from_scenario(game, scenario).standings


def test_a_choice_that_is_not_on_offer_is_refused(game):
    race = play(Race.new(game, players=2, seed=3), 20)
    stale = Race.new(game, players=3).decision.choices[0]
    with pytest.raises(InputError, match="not on offer"):
        race.push(stale)


def test_a_view_shows_a_seat_its_own_secrets_alone(game):
    race = Race.new(game, players=2, seed=3)
    while not race.view("red").hand:
        race.push(race.decision.choices[0])
    red, blue = race.view("red"), race.view("blue")
    assert blue.hidden == {"red": len(red.hand)}
    assert (blue.cars, blue.note) == (red.cars, red.note)
    assert [secret for secret in red.hand if secret in repr(blue) and secret not in blue.hand] == []
    with pytest.raises(InputError, match="no seat 'mauve'"):
        race.view("mauve")


@pytest.mark.slow
def test_a_race_goes_on_from_its_own_scenario_on_a_circuit_file(game, tmp_path):
    file = shutil.copy(CONTENT / game.id / "circuits" / f"{game.kit_circuit}.yaml", tmp_path / "mine.yaml")
    race = play(Race.new(game, players=2, seed=5, circuit=file), 90)
    resumed = Race.from_scenario(*reread(race, tmp_path), seed=6)
    assert resumed.standings == race.standings
    assert play(resumed).over
    assert run(*reread(resumed, tmp_path))


@pytest.mark.slow
def test_the_picture_follows_the_cars(game):
    race = play(Race.new(game, players=2, seed=3), 40)
    picture = race.svg()
    assert ElementTree.fromstring(picture.encode()).tag.endswith("svg")
    assert race._repr_svg_() == picture != play(race, 60).svg()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"players": 12}, "players, not 12"),
        ({"players": 1, "rivals": 0}, "add rivals"),
        ({"circuit": "nowhere"}, "unknown circuit"),
        ({"options": ["flying"]}, "flying"),
        ({"players": 3, "seats": ["red", "blue"]}, "3 different seats"),
        ({"players": 1, "level": "fiendish"}, "fiendish"),
    ],
)
def test_a_race_that_cannot_be_is_refused(game, arguments, cause):
    with pytest.raises(InputError, match=cause):
        Race.new(game, **arguments)


def test_seeded_draws_follow_the_weights_along_a_race_and_across_seeds():
    for draws in ([(7, number) for number in range(6000)], [(seed, 0) for seed in range(-3000, 3000)]):
        found = Counter(drawn([1, 0, 2, 3], *draw) for draw in draws)
        assert [found[index] for index in range(4)] == pytest.approx([1000, 0, 2000, 3000], abs=120)


def test_a_scenario_of_another_game_is_refused(content):
    one, other = map(content.game, GAMES)
    for start in (run, Race.from_scenario):
        with pytest.raises(InputError, match=f"is for {other.id}, not {one.id}"):
            start(one, next(iter(other.scenarios.values())))


@pytest.mark.slow
def test_a_verdict_that_fails_is_false(tmp_path):
    file = tmp_path / "one.yaml"
    file.write_text("{title: Wrong, game: world-supercars, cars: {red: 5a}, expect: {cars: {red: 6a}}}")
    [(game, scenario)] = load_scenarios(str(file))
    assert not run(game, scenario)
    assert repr(game) == "<Game world-supercars: World Supercars>"


def test_the_command_and_the_package_have_one_version(pitboard):
    assert pitboard("--version").stdout == f"pitboard {generator.__version__}\n"
