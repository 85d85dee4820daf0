"""A kit holds all of its game, and `check` refuses what could not be printed or raced."""

import pytest

from tests.printing.measuring import texts

RULES = "chapters: [{id: play, title: Play, rules: [{id: aim, title: Aim, text: Zebras win.}]}]\n"


@pytest.fixture
def game(tmp_path):
    def made(decks, more=""):
        folder = tmp_path / "mine" / "zoo"
        folder.mkdir(parents=True)
        text = f"title: Zoo\nfewest-players: 2\nmost-players: 4\n{RULES}{more}parts:\n"
        for number, cards in enumerate(decks, 1):
            (folder / f"{number}.csv").write_text(cards, encoding="utf-8")
            text += f"  - {{id: deck-{number}, name: Enclosure cards {number}, data: {number}.csv}}\n"
        (folder / "game.yaml").write_text(text, encoding="utf-8")

    return made


@pytest.fixture
def printed(pitboard, tmp_path):
    def kit(*flags):
        result = pitboard("print", "zoo", "--content", tmp_path / "mine", "--out", tmp_path / "out", *flags)
        assert result.exit_code == 0, result.stderr
        return texts(tmp_path / "out" / "print" / "zoo" / "kit.pdf")

    return kit


@pytest.mark.parametrize("flags", [(), ("--backs", "long-edge")])
@pytest.mark.parametrize(
    ("decks", "backs"),
    [
        (["name,back\nFrance,Paris\nPeru,Lima"], ["PARIS", "LIMA"]),
        (["name,back\nOtter,River", "name,back\nLynx,Forest"], ["RIVER", "FOREST"]),
        (["name,back\nOtter,Draw two and discard one"], ["DISCARD"]),
    ],
)
def test_a_lean_kit_keeps_backs_that_say_something(game, printed, decks, backs, flags):
    game(decks)
    pages = printed("--lean", *flags)
    assert [back for back in backs if back not in " ".join(pages).upper()] == []
    assert "No backs" not in pages[0]


def test_it_drops_a_back_that_is_the_same_on_every_card(game, printed):
    game(["name,back\nOtter,Menagerie\nLynx,Menagerie"])
    assert "MENAGERIE" in " ".join(printed()).upper()
    assert "MENAGERIE" not in " ".join(printed("--lean")).upper()


def test_a_lean_kit_spends_no_sheet_on_the_rulebooks_cover(game, printed):
    game(["name\nOtter"], "tagline: All aboard the ark.\n")
    assert "All aboard" in " ".join(printed())
    first, _cards, rules = printed("--lean")
    assert "3 sheets" in first
    assert "Zebras win." in rules
    assert "1 RULEBOOK" in rules.upper() or "RULEBOOK 1" in rules.upper()


def test_a_lesson_does_not_stand_in_for_the_rules(game, printed):
    game(["name\nOtter"], "lessons: [{title: Hello, text: Sit down.}]\n")
    words = " ".join(printed("--lean"))
    assert "Zebras win." in words
    assert "circuit" not in words.lower()


@pytest.mark.slow
def test_a_game_may_have_fifty_decks(game, printed):
    game([f"name\nBeast{number}x" for number in range(50)])
    pages = printed()
    assert "and 45 more" in pages[0]
    assert [number for number in range(50) if f"BEAST{number}X" not in " ".join(pages).upper()] == []


def test_check_refuses_what_only_drawing_would_find(game, pitboard, tmp_path):
    game(["name\nOtter"], "lessons: [{title: Table, picture: table, text: Look.}]\n")
    checked = pitboard("check", "--content", tmp_path / "mine")
    built = pitboard("print", "zoo", "--content", tmp_path / "mine", "--out", tmp_path / "out")
    assert (checked.exit_code, checked.stderr) == (2, built.stderr)
    assert "game.yaml:5: " in checked.stderr


def test_check_refuses_more_cars_than_places(pitboard, tmp_path):
    (tmp_path / "thunder-alley").mkdir()
    text = "format: 1\nextends: thunder-alley\ncars-per-team: {4: 6}\n"
    (tmp_path / "thunder-alley" / "game.yaml").write_text(text, encoding="utf-8")
    result = pitboard("check", "--content", tmp_path)
    assert result.exit_code == 2
    assert "game.yaml:3: no race can be run" in result.stderr
    assert "not 4 teams of 6" in result.stderr
