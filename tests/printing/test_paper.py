"""Any size of paper, and backs that are fed by hand."""

import pathlib

import pytest

from generator.drawing.pdf import to_pdf
from generator.printing.imposition import impose, in_feeding_order
from generator.printing.options import Printer, parse_paper
from tests.printing.measuring import pages, part, pieces, size_of, texts

GAME = """title: Zoo
fewest-players: 2
most-players: 4
parts:
  - {id: beasts, name: Beasts, data: cards.csv}
  - {id: mats, name: Mats, kind: sheets, size: 190x250, data: mats.csv}
chapters: [{id: play, title: Play, rules: [{id: aim, title: Aim, text: Win.}]}]
"""


@pytest.fixture
def run(pitboard, tmp_path, monkeypatch):
    game = tmp_path / "mine" / "zoo"
    game.mkdir(parents=True)
    (game / "game.yaml").write_text(GAME, encoding="utf-8")
    (game / "cards.csv").write_text("name,count,back\nOtter,9,Wet\nMole,1,Dry", encoding="utf-8")
    (game / "mats.csv").write_text("name\nMeadow", encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PITBOARD_CONFIG", str(tmp_path / "printer.yaml"))
    return lambda line: pitboard(*line.split())


@pytest.mark.parametrize(
    ("typed", "paper"),
    [
        ("Tabloid", "tabloid"),
        ("17x11in", "tabloid"),
        ('6 x 4"', "4x6in"),
        ("10x15cm", "100x150mm"),
        ("A5", "a5"),
    ],
)
def test_a_size_has_one_spelling(typed, paper):
    assert parse_paper(typed) == paper


@pytest.mark.parametrize(("paper", "size"), [("4x6in", (101.6, 152.4)), ("tabloid", (279.4, 431.8))])
def test_pages_have_the_size_typed_or_saved(run, paper, size):
    assert run(f"deck mine/zoo/cards.csv --paper {paper} --out typed.pdf").exit_code == 0
    assert run(f"calibrate --save --paper {paper}").exit_code == 0
    assert run("deck mine/zoo/cards.csv --out saved.pdf").exit_code == 0
    for name in ("typed.pdf", "saved.pdf"):
        with pathlib.Path(name).open("rb") as file:
            found = pages(file.read())
        assert all(sorted(size_of(page)) == pytest.approx(size, abs=0.01) for page in found)
        assert "sheet 1 of" in texts(name)[0]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("deck mine/zoo/cards.csv --paper 8.5x11", "is only 8.5 x 11 mm"),
        ("deck mine/zoo/cards.csv --paper tarot", "is not a size of paper"),
        ("deck mine/zoo/cards.csv --paper 70x80", "cannot fit --paper 70x80mm"),
        ("print zoo --content mine --paper 4x6in", "too small for a whole kit"),
        ("print zoo --content mine --paper a5 --only rulebook", "too small for the rulebook"),
        ("print zoo --content mine --paper a5 --only mats", "too small for Mats"),
        ("calibrate --paper a5", "too small for the calibration sheet"),
    ],
)
def test_paper_that_cannot_serve_is_refused(run, tmp_path, line, cause):
    result = run(line)
    assert result.exit_code == 2
    assert cause in result.stderr
    assert not list(tmp_path.rglob("*.pdf"))


def test_a_bad_saved_paper_names_its_line(run, tmp_path):
    (tmp_path / "printer.yaml").write_text("ink: low\npaper: 4x6", encoding="utf-8")
    assert "printer.yaml:2" in run("deck mine/zoo/cards.csv").stderr


@pytest.mark.parametrize("options", [{}, {"bleed": 3}, {"paper": "4x6in"}, {"cutter": "silhouette"}])
def test_separate_backs_follow_all_the_fronts_and_lie_behind_their_own(options):
    printer = Printer(backs="separate", **options)
    found = pages(to_pdf(in_feeding_order(impose([part(11)], printer).pages, printer)))
    half, width = len(found) // 2, printer.size[0]
    assert sum(len(pieces(page)) for page in found[:half]) == 11
    for fronts, backs in zip(found[:half], found[half:], strict=True):
        behind = {each.name: each for each in pieces(backs)}
        for front in pieces(fronts):
            back = behind.pop(front.name.replace("F", "B"))
            assert (width - back.x - back.width, back.y) == pytest.approx((front.x, front.y), abs=0.01)
            assert back.up == (-front.up[0], front.up[1])
        assert not behind


def test_a_kits_first_page_says_where_its_separate_backs_are(run):
    assert run("print zoo --content mine --backs separate").exit_code == 0
    first, *rest = texts("build/print/zoo/kit.pdf")
    assert all(rest)
    assert ["Otter" in rest[0], "Mole" in rest[1], "WET" in rest[-2].upper(), "DRY" in rest[-1].upper()] == [
        True
    ] * 4
    assert f"2–3 + {len(rest)}–{len(rest) + 1}" in first
