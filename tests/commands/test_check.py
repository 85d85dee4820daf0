import pytest

from tests.editing import edit

POSITION = "title: A case\ngame: thunder-alley\ncars: {red-1: 22a, blue-1: 30a}\nsteps:\n"
LEGAL = "  - {activate: red-1, card: dirty-air, path: 23a 24a 25a 26a 27a 28a"
SHORT = "  - {activate: red-1, card: dirty-air, path: 23a"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("steps", "code", "message"),
    [
        (LEGAL + "}\nexpect: {cars: {red-1: 28a}, order: [blue-1, red-1]}", 0, ""),
        (LEGAL + "}\nexpect:\n  cars: {red-1: 27a}", 1, ":7: red-1 at: wanted 27a, found 28a"),
        (LEGAL + ", expect: {cars: {red-1: {wear: []}}}}", 1, ":5: red-1 wear: wanted [], found [fuel]"),
        (LEGAL + "}\nexpect: {order: [red-1]}", 1, "order: wanted [red-1], found [blue-1, red-1]"),
        (LEGAL + ", illegal: true}", 1, ":5: step 1: wanted a refusal, found it legal"),
        (LEGAL + "}\nrules: [bump]", 1, "wanted the trace to cite bump"),
        (SHORT + "}", 1, ":5: step 1 is illegal"),
        (SHORT + ", illegal: true}\nexpect: {cars: {red-1: {at: 22a, wear: []}}}", 0, ""),
        (SHORT + ", illegal: bump}", 1, "wanted a refusal by bump, found one by"),
        (SHORT + ", illegal: bumpp}", 2, "unknown rule 'bumpp'"),
        (LEGAL + ", through: 13a}", 2, "never used"),
        ("  - {end-turn: brush-the-wall, team-bar: [red, red]}", 2, ":5: "),
    ],
)
def test_exit_codes(pitboard, tmp_path, steps, code, message):
    path = tmp_path / "case.yaml"
    path.write_text(POSITION + steps, encoding="utf-8")
    result = pitboard("check", path)
    assert result.exit_code == code
    assert message in result.stderr


@pytest.mark.parametrize(
    "data", [b"", b"# only a remark\n", b"\x00\x01\xff\xfe\x00", b"just words", b"- 1\n"]
)
def test_a_file_that_is_no_scenario(pitboard, tmp_path, data):
    path = tmp_path / "case.yaml"
    path.write_bytes(data)
    result = pitboard("check", path, tmp_path / "absent.yaml")
    assert result.exit_code == 2
    problems = [line for line in result.stderr.splitlines() if not line.startswith("Note: ")]
    assert [line.split(".yaml")[0] for line in problems[:2]] == [
        str(tmp_path / "case"),
        str(tmp_path / "absent"),
    ]


@pytest.mark.slow
def test_the_shipped_content_passes(pitboard, content):
    count = sum(len(game.scenarios) for game in content.games)
    assert count >= 150
    assert pitboard("check").stdout == f"{count} of {count} scenarios hold.\n"


@pytest.mark.slow
def test_a_rule_with_no_scenario_fails(pitboard, content_copy):
    (content_copy / "thunder-alley" / "more.yaml").write_text(
        "chapters:\n  - id: extra\n    title: Extra\n    rules:\n"
        "      - {id: no-honking, title: No honking, text: Be quiet., authority: house}\n",
        encoding="utf-8",
    )
    result = pitboard("check", "--content", content_copy)
    assert result.exit_code == 1
    assert "more.yaml:5: no scenario's trace cites the rule 'no-honking'" in result.stderr


@pytest.mark.slow
def test_an_edit_that_changes_an_example_says_which_and_why(pitboard, content_copy):
    edit(content_copy / "thunder-alley" / "cards.yaml", "speed: 8", "speed: 9", after="id: top-gear")
    result = pitboard("check", "--content", content_copy)
    assert result.exit_code == 1
    said = result.stderr.partition("Four markers cost four points")[2].partition("FAILED")[0]
    assert "8 - 4 = 4 MP" in said.partition("with the shipped content")[2]
    assert "9 MP" in said.partition("with yours")[2]


@pytest.mark.slow
def test_an_example_that_the_user_edited_stops_a_build_if_it_fails(pitboard, content_copy, tmp_path):
    edit(content_copy / "thunder-alley" / "scenarios" / "basics.yaml", "green-1: 26b", "green-1: 25b")
    result = pitboard("build", "--content", content_copy, "--out", tmp_path / "out")
    assert result.exit_code == 1
    assert "--anyway" in result.stderr
    assert not (tmp_path / "out").exists()
