import json
import os
import shutil

import pytest

from generator.shipped import CONTENT

GAMES = ["thunder-alley", "world-supercars"]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_seed_gives_the_same_figures_on_any_number_of_cores(pitboard, game):
    def figures(seed, cores):
        result = pitboard("simulate", game, "--races", 5, "--seed", seed, "--cores", cores, "--json")
        return json.loads(result.stdout) | {"seed": None}

    found = figures(7, 1)
    assert found == figures(7, 2)
    assert found != figures(8, 1)
    assert sum(found["wins_by_grid_place"].values()) == 5
    assert 0 < found["finishers"]["min"] <= found["finishers"]["max"] <= found["cars"]
    assert found["peak_markers"]


@pytest.mark.slow
@pytest.mark.parametrize(("game", "circuit"), [(GAMES[0], "practice-oval"), (GAMES[1], "practice-eight")])
def test_any_race_on_a_circuit_file_is_saved_and_replays(pitboard, tmp_path, game, circuit):
    mine, saved = tmp_path / "My Circuit.yaml", tmp_path / "races" / "second.yaml"
    shutil.copy(CONTENT / game / "circuits" / f"{circuit}.yaml", mine)
    result = pitboard("simulate", game, "--races", 2, "--circuit", mine, "--save", saved, "--save-race", 2)
    assert result.stdout.startswith(f"2 simulated races of {game} on my-circuit")
    (replayed,) = json.loads(pitboard("explain", saved, "--json").stdout)["scenarios"]
    assert replayed["holds"]
    assert {car["status"] for car in replayed["trace"][-1]["cars"].values()} <= {"finished", "retired"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["thunder-ally"], "did you mean 'thunder-alley'?"),
        (["thunder-alley", "--players", "8"], "2 to 7 players"),
        (["thunder-alley", "--players", "7", "--cars-per-team", "4"], "21"),
        (["thunder-alley", "--circuit", "practise-oval"], "did you mean 'practice-oval'?"),
        (
            ["thunder-alley", "--circuit", CONTENT / GAMES[1] / "circuits" / "practice-eight.yaml"],
            "is for world",
        ),
        (["world-supercars", "--option", "wether"], "did you mean 'weather'?"),
        (["world-supercars", "--option", "stock-car", "--option", "dodgems"], "cannot be both"),
        (["world-supercars", "--races", "0"], "--races"),
    ],
)
def test_a_race_that_cannot_be_set_up(pitboard, arguments, message):
    result = pitboard("simulate", *arguments)
    assert result.exit_code == 2
    assert message in result.stderr


def test_a_race_is_saved_on_another_drive_than_its_circuit(pitboard, tmp_path, monkeypatch):
    def as_on_windows(*_):
        raise ValueError("path is on mount 'D:', start on mount 'C:'")

    mine, saved = tmp_path / "mine.yaml", tmp_path / "races" / "first.yaml"
    shutil.copy(CONTENT / GAMES[1] / "circuits" / "practice-eight.yaml", mine)
    with monkeypatch.context() as patch:
        patch.setattr(os.path, "relpath", as_on_windows)
        pitboard("simulate", GAMES[1], "--races", 1, "--players", 2, "--circuit", mine, "--save", saved)
    assert pitboard("check", saved).exit_code == 0


def test_the_same_teams_race_the_whole_season(pitboard, content):
    flags = ("--players", 4, "--cars-per-team", 1, "--races", 4, "--cores", 1, "--json")
    points = json.loads(pitboard("simulate", GAMES[0], *flags).stdout)["points_by_team"]
    assert set(points) == {team.id for team in content.game(GAMES[0]).seats[:4]}
