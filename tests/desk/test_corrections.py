"""A correction is a step of a scenario, which `check` replays."""

import pytest

ALLEY = """title: t
game: thunder-alley
cars: {red-1: {at: 47a, wear: [fuel]}, blue-1: 45b}
seats: [red, blue]
hands: {red: [top-gear], blue: [charge]}
discards: []
"""
SUPERCARS = """title: t
game: world-supercars
cars: {red: {at: 11b, speed: 80, tyres: 3}, blue: {at: 39a, parked: true}}
"""


@pytest.fixture
def check(pitboard, tmp_path):
    def run(text, command="check"):
        (tmp_path / "race.yaml").write_text(text, encoding="utf-8")
        return pitboard(command, tmp_path / "race.yaml")

    return run


def test_stock_cars_are_moved_the_short_way_and_a_rival_takes_over_without_its_hand(check):
    text = f"""{ALLEY}steps:
  - correct: {{cars: {{red-1: {{at: 2a, wear: []}}, blue-1: 47a}}}}
  - correct: {{rivals: [red]}}
    expect: {{cars: {{red-1: {{at: 2a, lap: 2, wear: []}}, blue-1: {{lap: 1}}}}, hands: {{blue: [charge]}}}}
  - {{activate: red-1, card: top-gear, path: 3b, illegal: rival-steps}}
"""
    assert check(text).exit_code == 0
    assert "red-1 is put on 2a, on lap 2" in check(text, "explain").stdout


def test_the_weather_and_a_supercars_stocks_hold_from_the_next_turn(check):
    # Wet lowers lane b of the corner from 80 to 60.
    text = f"""{SUPERCARS}steps:
  - correct: {{weather: wet, cars: {{red: {{tyres: 5}}, blue: 1a}}}}
  - turn: {{red: {{speed: 80, path: 12b 13b 14b 15b}}}}
  - correct: {{rivals: [red]}}
expect: {{weather: wet, cars: {{red: {{at: 15b, tyres: 8}}, blue: {{lap: 2}}}}}}
"""
    assert check(text).exit_code == 0


@pytest.mark.parametrize(
    ("position", "step", "cause"),
    [
        (ALLEY, "correct: {cars: {red-1: 45b}}", "blue-1 is already on 45b"),
        (ALLEY, "correct: {cars: {red-1: 14c}}", "has no space '14c'"),
        (ALLEY, "correct: {cars: {red-1: {lap: 4}}}", "past the finish"),
        (ALLEY, "correct: {rivals: [green]}", "no player's team"),
        (ALLEY, "correct: {cars: {red-1: {}}}", "corrects nothing"),
        (ALLEY, "{correct: {rivals: [red]}, retire: red-1}", "does one thing"),
        (SUPERCARS, "correct: {cars: {red: 39a}}", "blue is already on 39a"),
        (SUPERCARS, "correct: {cars: {red: {tyres: 9}}}", "more than the Standard carries"),
        (SUPERCARS, "correct: {cars: {red: {speed: 70}}}", "70"),
        (SUPERCARS, "{correct: {weather: wet}, turn: {red: {speed: 80}}}", "a step of its own"),
    ],
)
def test_an_impossible_correction_is_an_error(check, position, step, cause):
    result = check(f"{position}steps:\n  - {step}\n")
    assert (result.exit_code, cause in result.stdout + result.stderr) == (2, True)


def test_a_refused_speed_needs_no_other_cars_order(check):
    text = (
        SUPERCARS.replace(", parked: true", "")
        + "steps:\n  - {turn: {red: {speed: 180}}, illegal: top-speed}\n"
    )
    assert check(text).exit_code == 0
