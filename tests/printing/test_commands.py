import inspect
import re
from pathlib import Path

import pytest

from generator import shipped
from generator.cli.print_options import read_options
from generator.printing.exports.targets import TARGETS
from generator.printing.options import PAPERS
from tests.printing.measuring import pages, size_of, texts

CARDS = "title,body,count,back\nŻółć,Uses <b> & [tyre],2,Alpha\nSecond,Plain,1,Beta\n"


@pytest.fixture
def deck(pitboard, tmp_path):
    def run(*options, rows=CARDS):
        (tmp_path / "cards.csv").write_text(rows, encoding="utf-8")
        return pitboard("deck", tmp_path / "cards.csv", "--out", tmp_path / "cards.pdf", *options)

    return run


@pytest.fixture
def config(tmp_path, monkeypatch):
    monkeypatch.setenv("PITBOARD_CONFIG", str(tmp_path / "settings" / "printer.yaml"))
    monkeypatch.chdir(tmp_path)
    return tmp_path / "settings" / "printer.yaml"


def paper_of(path):
    return pytest.approx(size_of(pages(path.read_bytes())[0]), abs=0.01)


def test_a_deck_has_its_copies_and_each_back_behind_its_card(deck, tmp_path):
    assert "3 cards on 1 sheet" in deck().stdout
    front, back = pages((tmp_path / "cards.pdf").read_bytes())
    assert len(front.search("Żółć", case=False)) == len(front.search("<b> &")) == 2
    (title,), (label,) = front.search("Second", case=False), back.search("Beta", case=False)
    third = float(front.width) / 3
    assert title["x0"] > 2 * third
    assert label["x1"] < third


def test_the_same_deck_gives_the_same_bytes(deck, tmp_path):
    deck()
    first = (tmp_path / "cards.pdf").read_bytes()
    deck()
    assert (tmp_path / "cards.pdf").read_bytes() == first


def test_cards_that_cannot_be_set_are_named_and_the_last_pdf_stays(deck, tmp_path):
    deck()
    before = (tmp_path / "cards.pdf").read_bytes()
    result = deck(rows=f"title,body\nWordy,{'and so on ' * 400}\nForeign,車\n")
    assert result.exit_code == 2
    assert re.search(r"cards.csv:2: .*Wordy", result.stderr)
    assert re.search(r"cards.csv:3: .*Foreign.*U\+8ECA", result.stderr)
    assert (tmp_path / "cards.pdf").read_bytes() == before


@pytest.mark.parametrize(
    ("option", "value"),
    [
        *(("--bleed", value) for value in ("-1", "nan", "inf", "100", "wide", "")),
        *(("--back-offset", value) for value in ("3", "1,2,3", "nan,0", "500,0", "a,b", "19,0")),
        *(("--paper", value) for value in ("b9", "4x6", "0x0in", "50x50in", "")),
        ("--out", "cards.csv"),
    ],
)
def test_an_unusable_option_is_named(deck, tmp_path, config, option, value):
    result = deck(option, value)
    assert result.exit_code == 2
    assert option in result.stderr
    assert not (tmp_path / "cards.pdf").exists()


@pytest.mark.parametrize(
    "options", [("--paper", "A4"), ("--back-offset", "-1.5 mm, +2"), ("--bleed", "1,5mm")]
)
def test_options_as_people_type_them(deck, options):
    assert deck(*options).exit_code == 0


def test_saved_options_add_up_and_flags_win(pitboard, deck, config, tmp_path):
    pitboard("calibrate", "--save", "--paper", "letter", "--card-size", "63x88", "--bleed", "0")
    assert str(config) in pitboard("calibrate", "--save", "--back-offset=-1.5,2").stdout
    assert "in use, -1.5,2" in texts(Path("build/calibration.pdf"))[1]

    deck()
    saved = (tmp_path / "cards.pdf").read_bytes()
    deck("--paper", "a3")
    assert paper_of(tmp_path / "cards.pdf") == PAPERS["a3"]

    pitboard("calibrate", "--forget")
    deck()
    assert paper_of(tmp_path / "cards.pdf") == PAPERS["a4"]
    deck("--paper", "letter", "--card-size", "63x88", "--bleed", "0", "--back-offset=-1.5,2")
    assert (tmp_path / "cards.pdf").read_bytes() == saved


def test_nothing_is_saved_unasked(pitboard, config):
    assert pitboard("calibrate", "--paper", "letter").exit_code == 0
    assert pitboard("calibrate", "--save").exit_code == 2
    assert not config.exists()


def test_a_bad_config_file_is_reported_by_line_and_can_be_forgotten(pitboard, deck, config):
    config.parent.mkdir()
    config.write_text("ink: low\npaper: leter\n", encoding="utf-8")
    result = deck()
    assert result.exit_code == 2
    assert re.search(r"printer.yaml:2: .*letter", result.stderr)
    pitboard("calibrate", "--forget")
    assert deck().exit_code == 0


@pytest.mark.slow
def test_only_adds_to_an_earlier_kit(pitboard, tmp_path):
    folder = tmp_path / "print" / "world-supercars"
    command = ("print", "world-supercars", "--out", tmp_path)
    assert pitboard(*command, "--players", 2, "--circuit", "Practice Eight").exit_code == 0
    assert re.search("2 players .* Circuit: Practice Eight", texts(folder / "kit.pdf")[0])
    before = {path: path.read_bytes() for path in folder.rglob("*.pdf")}

    assert pitboard(*command, "--only", "Speed cards", "--only", "drier").exit_code == 0
    changed = {path.name for path in folder.rglob("*.pdf") if before.get(path) != path.read_bytes()}
    assert changed == {"speed-cards.pdf", "reprint.pdf"}
    assert all(path.exists() for path in before)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("options", "said"),
    [
        (("--only", "wether-cards"), "did you mean 'weather-cards'"),
        (("--only", "speed-cards:99"), "its sheets are 1 to"),
        (("--players", "99"), "--players 99"),
        (("--circuit", "practise-eight"), "did you mean 'practice-eight'"),
    ],
)
def test_print_refuses_before_it_writes(pitboard, tmp_path, options, said):
    result = pitboard("print", "world-supercars", "--out", tmp_path / "out", *options)
    assert result.exit_code == 2
    assert said in result.stderr
    assert not (tmp_path / "out").exists()


def test_a_copy_of_a_circuit_that_keeps_its_name_does_not_take_its_place(pitboard, content_copy, tmp_path):
    circuits = content_copy / "world-supercars" / "circuits"
    (circuits / "glen-drizzle (1).yaml").write_bytes((circuits / "glen-drizzle.yaml").read_bytes())
    result = pitboard(
        "print", "world-supercars", "--content", content_copy, "--out", tmp_path / "out", "--only", "tiles"
    )
    assert result.exit_code == 0
    assert [path.name for path in (tmp_path / "out").rglob("*.pdf")] == ["glen-drizzle.pdf"]


@pytest.mark.parametrize(
    "command",
    [
        ("print", "world-supercars", "--circuit"),
        ("print", "world-supercars", "--only"),
        ("circuit", "draw"),
    ],
)
def test_a_name_that_two_circuits_share_is_refused(pitboard, content_copy, tmp_path, command):
    circuits = content_copy / "world-supercars" / "circuits"
    plan = (circuits / "practice-eight.yaml").read_text(encoding="utf-8").replace("Practice Eight", "Loop")
    for name in ("loop-1", "loop-2"):
        (circuits / f"{name}.yaml").write_text(plan, encoding="utf-8")
    result = pitboard(*command, "Loop", "--content", content_copy, "--out", tmp_path / "out.pdf")
    assert result.exit_code == 2
    assert re.search("use loop-1 or loop-2|did you mean 'loop-[12]'", result.stderr)


def test_the_manual_has_every_option_and_target():
    manual = (shipped.ROOT / "docs" / "printing.md").read_text(encoding="utf-8")
    options = [f"`--{name.replace('_', '-')}" for name in inspect.signature(read_options).parameters]
    assert [word for word in (*options, *TARGETS) if word not in manual] == []
