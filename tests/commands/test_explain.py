import json

import pytest

ALLEY = """\
title: Over the line
game: thunder-alley
cars: {red-1: {at: 47a, wear: [tires, fuel, fuel, engine]}, blue-1: 20b}
steps:
  - {activate: red-1, card: top-gear, path: 48a 1a 2a 3a 4a, illegal: true}
  - {activate: red-1, card: top-gear, path: 48a 1a 2a 3a}
"""
SUPERCARS = "title: Before the corner\ngame: world-supercars\ncars: {red: {at: 11b, speed: 80}}\n"


@pytest.fixture
def explain(pitboard, tmp_path):
    def explain(text, *options):
        (tmp_path / "case.yaml").write_text(text, encoding="utf-8")
        return pitboard("explain", tmp_path / "case.yaml", *options)

    return explain


def test_the_board_and_the_rules_are_shown_step_by_step(explain):
    before, refused, played = explain(ALLEY).stdout.split("\nStep ")
    assert "so Top Gear gives 8 - 4 = 4 MP; this path costs 5" in refused

    def lane_a(text):
        return next(" ".join(line.split()) for line in text.splitlines() if line.startswith("    a "))

    assert "red-1 . # . . . ." in lane_a(before)
    assert "* * # * * red-1 ." in lane_a(played)


def test_json_cites_a_numbered_rule_for_every_entry(explain, content):
    (scenario,) = json.loads(explain(ALLEY, "--json").stdout)["scenarios"]
    assert scenario["holds"]
    assert scenario["start"]["red-1"]["at"] == "47a"
    assert [entry["step"] for entry in scenario["trace"] if entry["refused"]] == [1]
    assert (scenario["trace"][-1]["cars"]["red-1"]["at"], scenario["trace"][-1]["cars"]["red-1"]["lap"]) == (
        "3a",
        2,
    )
    for entry in scenario["trace"]:
        assert entry["number"] == content.game("thunder-alley").rule_numbers[entry["rule"]]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "question", "spaces"),
    [
        # No sideways steps, and the corner ends after sector 20, where lane b forks.
        (ALLEY, ["--car", "Blue-1", "--card", "Riding the Draft"], {"24b", "24c"}),
        (SUPERCARS, ["--car", "red", "--speed", "60"], {"14a", "14b", "14c"}),
    ],
)
def test_where_a_car_can_go(explain, text, question, spaces):
    reach = json.loads(explain(text, *question, "--json").stdout)["scenarios"][0]["reach"]
    assert {end["space"] for end in reach["destinations"]} == spaces


def test_a_speed_that_cannot_be_had_is_answered_with_its_rule(explain):
    result = explain(SUPERCARS, "--car", "red", "--speed", "300")
    assert result.exit_code == 0
    assert "Nowhere: " in result.stdout
    assert "Top Speed" in result.stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--car", "red-1"], "give --card"),
        (["--card", "charge"], "name it with --car"),
        (["--car", "red-1", "--card", "chrage"], "did you mean 'charge'?"),
        (["--scenario", "2"], "no scenario '2'"),
    ],
)
def test_a_question_that_cannot_be_asked(explain, options, message):
    result = explain(ALLEY, *options)
    assert result.exit_code == 2
    assert message in result.stderr


def test_a_failure_shows_wanted_beside_found(explain):
    result = explain(ALLEY + "expect: {cars: {red-1: 4a}}")
    assert result.exit_code == 1
    assert "red-1 at: wanted 4a, found 3a" in result.stdout


@pytest.mark.slow
def test_a_step_opens_with_its_result_and_names_stand_apart(explain):
    text = """\
title: Side by side
game: thunder-alley
cars: {red-1: 30c, blue-1: 29c, black-1: 27a}
steps: [{end-turn: debris-caution, pit: [red-1]}]
"""
    before, step = explain(text).stdout.split("\nStep 1\n")
    assert "blue-1 red-1" in before
    assert step.startswith("  Legal: the turn ends with Debris Caution.\n")
    # red-1 leaves the inside of the front row, and black-1 closes up from behind it.
    assert "The restart order is black-1, blue-1 and red-1." in step.split("\n\n")[0]
    (result,) = json.loads(explain(text, "--json").stdout)["scenarios"][0]["results"]
    assert (result["step"], result["legal"], result["cars"]["blue-1"]) == (1, True, "blue-1 ends on 30b.")
