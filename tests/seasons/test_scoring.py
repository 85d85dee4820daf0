"""`pitboard season`: the tables, and what it refuses."""

from dataclasses import replace
from random import Random

import pytest

from generator.loading.nodes import node_of
from generator.racing.engine.setup import Setup
from generator.racing.examples.runner import Playthrough
from generator.racing.seasons.files import read_season
from tests.seasons.leagues import CARS, HEAD, RACES, SAVED, TEAMS, rows, scored, variant_in, write


def test_the_tables_add_up(pitboard, tmp_path):
    file = write(tmp_path / "league.yaml", HEAD + RACES)
    found = scored(pitboard, file)
    assert (rows(found["teams"]), rows(found["cars"])) == (TEAMS, CARS)
    assert [race["run"] for race in found["races"]] == [True, True, False]
    assert found["races"][0]["cars"][0]["by_rule"] == {"points": 46, "lead-bonus": 1, "most-led": 1}
    text = " ".join(pitboard("season", file).stdout.split())
    assert "2 Wildfire Works red 165 -8 1" in text
    assert "Bluebolt Garage moves up on the next grid" in text


def test_a_saved_race_is_replayed_with_the_variants_points(pitboard, tmp_path):
    write(tmp_path / "first.yaml", SAVED + "expect: {scores: {red: 47, blue: 44}}\n")
    file = write(tmp_path / "league.yaml", HEAD + "races: [{saved: first.yaml, absent: green}]")
    assert rows(scored(pitboard, file)["teams"]) == [("red", 47, 1), ("blue", 44, 0), ("green", 39, 0)]
    teams = scored(pitboard, file, "--content", variant_in(tmp_path))["teams"]
    assert rows(teams) == [("red", 10 + 2, 1), ("blue", 6 + 2 + 3, 0), ("green", 11 - 5, 0)]


def test_a_season_in_a_content_folder_goes_by_its_drivers_and_points(pitboard, tmp_path):
    races = 'races:\n  - {order: ["Third Pilot, Jr.", 24, Blue 2, "#88"], led: {first pilot: 2}}'
    file = write(variant_in(tmp_path) / "thunder-alley/seasons/cup.yaml", HEAD + races)
    cars = scored(pitboard, file)["cars"]
    assert rows(cars) == [("blue-1", 10 + 2, 1), ("red-1", 6 + 2 + 3, 0), ("blue-2", 4, 0), ("red-2", 3, 0)]
    assert (cars[1]["number"], cars[1]["driver"]) == (24, "First Pilot")


@pytest.mark.parametrize(
    ("rule", "teams"),
    [
        ("per-turn-led: 1\n", [("blue", 173 + 1 + 1, 1), ("red", 165 + 3, 1), ("green", 72, 0)]),
        ("drop-worst: 1\n", [("blue", 89, 1), ("red", 88, 1), ("green", 72, 0)]),
        ("drop-worst: 5\n", [("blue", 89, 1), ("red", 88, 1), ("green", 72, 0)]),
    ],
)
def test_a_leagues_rules(pitboard, tmp_path, rule, teams):
    assert rows(scored(pitboard, write(tmp_path / "league.yaml", HEAD + rule + RACES))["teams"]) == teams


def test_a_variant_may_set_a_leagues_rules_and_a_season_overrules_it(pitboard, tmp_path):
    game = "extends: thunder-alley\ndrop-worst: 1\nbonuses: {per-turn-led: 2}\n"
    content = write(tmp_path / "variant/thunder-alley/game.yaml", game).parent.parent
    file = write(tmp_path / "league.yaml", HEAD + RACES)
    assert rows(scored(pitboard, file, "--content", content)["teams"])[:2] == [
        ("red", 94, 1),
        ("blue", 91, 1),
    ]
    write(file, HEAD + "drop-worst: 0\nper-turn-led: 0\n" + RACES)
    assert rows(scored(pitboard, file, "--content", content)["teams"]) == TEAMS


def test_supercars_score_by_house_rules_and_ties_go_by_wins_then_the_last_race(pitboard, tmp_path):
    races = "[{order: red blue green}, {order: green blue red, absent: white}, "
    races += "{order: 3 white, stand-ins: white}]"
    file = write(tmp_path / "gp.yaml", f"title: GP\ngame: World Supercars\nraces: {races}")
    expected = [("green", 16, 1), ("red", 16, 1), ("blue", 16, 0), ("yellow", 10, 1), ("white", 6, 0)]
    assert rows(scored(pitboard, file)["teams"]) == expected


@pytest.mark.parametrize("game_id", ["thunder-alley", "world-supercars"])
def test_the_referee_and_the_tables_agree_race_after_race(content, game_id):
    """Each race starts from the tables' totals, as at the desk, and must end where the next tables do."""
    game = next(each for each in content.games if each.id == game_id)
    setup = Setup(circuit=game.practice_circuit, players=3)
    finished = game.kind.simulate(game, setup, 3, keep=True).scenario
    chance, races = Random(1), []

    def standings():
        return read_season(game, node_of({"title": "T", "game": game.id, "drop-worst": 2, "races": races}))

    for _ in range(4):
        season = standings().so_far()
        if game.has_teams:
            season = replace(season, last_winner=None)  # the saved steps are for one grid
        played = Playthrough(game, replace(finished, season=season, expect=None))
        assert played.verdict.holds
        led = game.kind.scorer(game).turns_led(played.state)
        races.append({"order": played.race.standings, "led": led})
        totals = played.referee.observe(played.state).totals
        assert list(totals.items()) == [(row.id, row.points) for row in standings().teams]
        races.append({"order": chance.sample(played.race.standings, len(finished.cars))})


@pytest.mark.parametrize(
    ("races", "line", "cause"),
    [
        ("  - order:\n    - red-1\n    - blue-1\n    - Red 1", 8, "red-1 is placed twice"),
        ("  - {}\n  - order: red-1 bleu-1", 6, "unknown car 'bleu-1'; did you mean 'blue-1'?"),
        ("  - order: red-1, No Such Driver", 5, "unknown car 'No Such Driver'; give its id"),
        ("  - date: today\n    order: red-1 blue-1 red-2", 6, "blue has 1 car in this race, and red has 2"),
        ("  - {}\n  - saved: unfinished.yaml", 6, "'unfinished.yaml' is unfinished"),
        ("  - saved: lost.yaml", 5, "there is no file 'lost.yaml'"),
        ("  - saved: league.yaml", 5, "is no saved race"),
        ("  - {saved: whole.yaml, order: red-1}", 5, "has its own order"),
        ("  - {saved: whole.yaml, circuit: coyote-canyon}", 5, "was raced at Practice Oval"),
        ("  - {order: red-1 blue-1, led: {pink-1: 1}}", 5, "pink-1 led, but is not in the order"),
        ("  - {order: red-1 blue-1, absent: red}", 5, "red is absent, but is in the order"),
        ("  - {order: red-1 blue-1, stand-ins: pink}", 5, "pink has a stand-in, but is not in the order"),
        ("  - {absent: pink}", 5, "this race has no result"),
        ("  - {circuit: zzz}", 5, "give the race a 'name'"),
        ("  - {}\n" * 501, 505, "the limit of 500"),
        (
            "  - order: "
            + " ".join(f"{t}-{n}" for t in ("red", "blue", "pink", "black") for n in range(1, 7)),
            5,
            "points for 21",
        ),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_mistake_is_told_with_its_line_and_nothing_is_written(pitboard, tmp_path, races, line, cause):
    write(tmp_path / "whole.yaml", SAVED)
    write(tmp_path / "unfinished.yaml", SAVED.replace("  - {end-turn: none}\n", ""))
    file = write(tmp_path / "league.yaml", f"{HEAD}races:\n{races}")
    result = pitboard("season", file, "--out", tmp_path / "out")
    assert (result.exit_code, result.stdout) == (2, "")
    assert f"league.yaml:{line}: " in result.stderr
    assert cause in result.stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            "title: T\ngame: world-supercars\nraces: [{order: red blue, led: {red: 1}}]",
            ":3: World Supercars has no turns",
        ),
        ("title: T\ngame: thunder-ally", ":2: unknown game"),
        ("format: 3\ntitle: T\ngame: thunder-alley", ":1: this is season format 3"),
        (SAVED, ":1: this is a saved race, not a season"),
    ],
)
def test_what_is_no_season_of_its_game(pitboard, tmp_path, text, cause):
    result = pitboard("season", write(tmp_path / "league.yaml", text))
    assert result.exit_code == 2
    assert cause in result.stderr


def test_a_team_that_is_left_out_of_a_race_is_noted(pitboard, tmp_path):
    file = write(
        tmp_path / "league.yaml", HEAD + "races:\n- order: red-1 blue-1 pink-1\n- order: red-1 blue-1"
    )
    assert "league.yaml:6: no points for pink" in pitboard("season", file).stderr
