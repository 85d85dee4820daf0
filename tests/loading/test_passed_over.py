"""Nothing in a content folder is ignored or misread in silence."""

import shutil
from pathlib import Path

import pytest

from generator import InputError
from generator.jobs.content import load_content, load_game
from generator.notes import note, noting

CARD = "speed: 8, pit-exit: 4, movement: solo"


@pytest.fixture
def mine(tmp_path):
    folder = tmp_path / "thunder-alley"
    folder.mkdir()
    (folder / "game.yaml").write_text("extends: thunder-alley\n", encoding="utf-8")
    return folder


def with_house(folder, text):
    (folder / "house.yaml").write_text(text, encoding="utf-8")
    with noting() as notes:
        return load_game("thunder-alley", folder.parent), list(notes)


@pytest.mark.slow
def test_a_hash_that_cuts_a_name_or_text_is_noted_with_its_line(mine, pitboard):
    shutil.copy(Path(__file__).with_name("house-with-hash.yaml"), mine / "house.yaml")
    out = mine.parent / "out"
    result = pitboard("print", "thunder-alley", "--only", "Lucky", "--content", mine.parent, "--out", out)
    assert result.exit_code == 0
    assert (
        "house.yaml:3: name: YAML takes '#7' for a remark, which leaves 'Lucky'; put quotes" in result.stderr
    )
    assert "house.yaml:7: text: YAML takes '#3 moves first.' for a remark" in result.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "is_noted"),
    [
        ("text: #1 fan", True),
        ("text: Count the # of laps", True),
        ("text: Żółć # 7", True),
        ("text: Fast  # my own card", False),
        ('text: "Car #3" #ok', False),
        ("speed: 9 #fast", False),
    ],
)
def test_an_ordinary_remark_is_not(mine, line, is_noted):
    _, notes = with_house(mine, f"cards:\n  - id: charge\n    {line}\n")
    assert [each.origin.line for each in notes] == [3] * is_noted


def test_a_hash_between_braces_is_named_as_the_cause(mine):
    with pytest.raises(InputError, match=r"house.yaml:2: .*takes '#7"):
        with_house(mine, f"cards:\n  - {{id: n, name: Lucky #7, {CARD}}}\n")


def test_null_with_a_capital_is_a_name(mine):
    game, _ = with_house(mine, f"cards: [{{id: Null, name: Null, {CARD}}}]")
    assert (game.cards[-1].id, game.cards[-1].name) == ("null", "Null")


@pytest.mark.slow
@pytest.mark.parametrize("text", ["", "# cards:\n#   - {id: charge, speed: 1}\n", "---\n# nothing\n"])
def test_a_file_may_be_wholly_commented_out(mine, text):
    assert with_house(mine, text)[0].changes == ()


@pytest.mark.slow
def test_a_merge_key_takes_a_list_in_which_the_first_wins(mine):
    game, _ = with_house(
        mine,
        f"cards:\n  - &a {{id: a, name: A, {CARD}}}\n"
        "  - &b {id: b, name: B, speed: 2, pit-exit: 1, movement: lead, copies: 3}\n"
        "  - {<<: [*a, *b], id: c}\n",
    )
    assert (game.cards[-1].name, game.cards[-1].speed, game.cards[-1].copies) == ("A", 8, 3)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("thunder-alley/house.yaml.txt", "house.yaml.txt: only files whose names end in .yaml are read"),
        ("thunder-alley/circuits/mill.YAML.txt", "rename it mill.yaml"),
        ("thunder-alley/house.csv", "house.csv: nothing reads this file"),
        (
            "thunder-ally/house.yaml",
            "thunder-ally: no game has a folder of this name; rename it thunder-alley",
        ),
        ("world-supercar/game.yaml", "rename it world-supercars"),
        ("harbour/game.yaml.txt", "rename it game.yaml"),
    ],
)
def test_a_file_that_nothing_would_read_is_named(mine, name, said):
    path = mine.parent / name
    path.parent.mkdir(exist_ok=True)
    path.write_text("cards: []\n", encoding="utf-8")
    with pytest.raises(InputError, match=said):
        load_content(mine.parent)


def test_notes_pictures_backups_and_hidden_files_may_lie_about(mine):
    for name in ("README.md", "notes.txt", "art.png", "game.yaml.bak", "~old.csv", ".DS_Store"):
        (mine / name).write_bytes(b"x")
    with noting() as notes:
        assert len(load_content(mine.parent).games) == 1
    assert not notes


def test_each_note_is_told_once_and_a_long_list_is_capped(capsys):
    with noting():
        for number in [0, *range(100)]:
            note(f"row {number}")
    lines = capsys.readouterr().err.splitlines()
    assert lines == [*(f"Note: row {number}" for number in range(60)), "Note: ... and 40 more notes."]
