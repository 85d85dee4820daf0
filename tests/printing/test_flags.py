"""Each printing flag, on each kind of game, changes what is written or is refused."""

import inspect
from hashlib import sha256

import pytest

from generator.cli.printing import print_
from tests.printing.measuring import texts

FLAGS = {
    "players": "3",
    "rivals": "2",
    "teams": "yellow",
    "lean": None,
    "stand-ups": None,
    "no-card-backs": None,
    "only": "rulebook",
    "circuit": "practice",
    "site-url": "https://example.org/",
    "paper": "letter",
    "backs": "fold",
    "back-offset": "1,1",
    "bleed": "0.5",
    "ink": "low",
    "card-size": "mini",
    "cutter": "silhouette",
}
PRACTICE = {"thunder-alley": "practice-oval", "world-supercars": "practice-circuit"}
FOR_RACING = {"rivals", "teams", "stand-ups", "circuit"}


@pytest.fixture(scope="module")
def mine(pitboard, tmp_path_factory):
    folder = tmp_path_factory.mktemp("flags") / "mine"
    (folder / "zoo").mkdir(parents=True)
    (folder / "zoo" / "cards.csv").write_text("name,text\nOtter,Swims.", encoding="utf-8")
    rules = "chapters: [{id: play, title: Play, rules: [{id: aim, title: Aim, text: Win.}]}]"
    parts = "parts: [{id: beasts, name: Beasts, data: cards.csv}]"
    text = f"title: Zoo\nfewest-players: 2\nmost-players: 4\n{parts}\n{rules}"
    (folder / "zoo" / "game.yaml").write_text(text, encoding="utf-8")
    return folder


def digest(folder):
    return sha256(b"".join(path.read_bytes() for path in sorted(folder.rglob("*.pdf")))).digest()


def test_every_flag_is_tried():
    names = {name.replace("_", "-") for name in inspect.signature(print_).parameters}
    assert names - {"game", "content", "out", "since"} == set(FLAGS)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["zoo", *PRACTICE])
def test_each_changes_the_kit_or_is_refused(pitboard, mine, tmp_path, game):
    usual = ["print", game, *(["--content", mine] if game == "zoo" else ["--players", 2])]
    assert pitboard(*usual, "--out", tmp_path / "usual").exit_code == 0
    refused, idle = set(), set()
    for flag, value in (FLAGS | {"circuit": PRACTICE.get(game, "oval")}).items():
        result = pitboard(*usual, f"--{flag}", *filter(None, [value]), "--out", tmp_path / flag)
        if result.exit_code:
            assert f"--{flag}" in result.stderr
            refused.add(flag)
        elif digest(tmp_path / flag) == digest(tmp_path / "usual"):
            idle.add(flag)
    assert (idle, refused) == (set(), FOR_RACING if game == "zoo" else set())


def test_a_typed_card_size_resizes_a_designers_cards_and_a_saved_one_does_not(
    pitboard, mine, tmp_path, monkeypatch
):
    def card_sizes(*flags):
        assert pitboard("print", "zoo", "--content", mine, "--out", tmp_path, *flags).exit_code == 0
        return texts(tmp_path / "print" / "zoo" / "kit.pdf")[0].replace("\xa0", " ")

    (tmp_path / "printer.yaml").write_text("card-size: mini", encoding="utf-8")
    monkeypatch.setenv("PITBOARD_CONFIG", str(tmp_path / "printer.yaml"))
    assert "63.5 × 88.9" in card_sizes()
    assert "63.5 × 88.9" in card_sizes("--lean")
    assert "44.45 × 63.5" in card_sizes("--card-size", "mini")


def test_each_paper_and_way_of_feeding_or_cutting_changes_the_kit(pitboard, mine, tmp_path):
    flags = ["--paper=a4", "--paper=tabloid", "--paper=12x12in", "--backs=separate", "--cutter=silhouette"]
    for number, flag in enumerate(flags):
        assert (
            pitboard("print", "zoo", "--content", mine, flag, "--out", tmp_path / str(number)).exit_code == 0
        )
    assert len({digest(folder) for folder in tmp_path.glob("[0-9]")}) == len(flags)


@pytest.mark.parametrize(
    ("command", "flag"),
    [
        ("print --lean", "--back-offset=1,1"),
        ("print --backs fold", "--back-offset=1,1"),
        ("print --backs fold", "--cutter=silhouette"),
        ("print --only rulebook", "--cutter=silhouette"),
        ("export --to print-shop", "--cutter=silhouette"),
        ("export --to makeplayingcards", "--paper=letter"),
        ("export --to game-crafter", "--bleed=1"),
        ("export --to game-crafter", "--dpi=600"),
        ("export --to pictures", "--bleed=1"),
        ("export --to pictures", "--paper=letter"),
        ("export --to print-shop", "--url=https://example.org"),
    ],
)
def test_a_flag_that_another_leaves_idle_is_refused(pitboard, mine, tmp_path, command, flag):
    result = pitboard(*command.split(), "zoo", flag, "--content", mine, "--out", tmp_path)
    assert result.exit_code == 2
    assert flag.partition("=")[0] in result.stderr
