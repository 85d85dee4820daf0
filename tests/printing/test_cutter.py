"""A cutter's marks and cut lines, measured in the real PDFs and SVGs."""

import re
from xml.etree import ElementTree

import pytest

from generator.drawing.shapes import PT
from generator.printing.cutter import write_pdf
from generator.printing.imposition import impose
from generator.printing.options import Printer
from tests.printing.measuring import POKER, pages, part, picture, pieces, size_of

GAME = """title: Zoo
fewest-players: 2
most-players: 4
parts:
  - {id: beasts, name: Beasts, data: cards.csv}
  - {id: land, name: Land, kind: tokens, shape: hex, size: 40, data: cards.csv}
  - {id: die, name: Die, kind: dice, size: 16, data: die.csv}
  - {id: mats, name: Mats, kind: sheets, size: 190x250, data: mats.csv}
chapters: [{id: play, title: Play, rules: [{id: aim, title: Aim, text: Win.}]}]
"""


def layer(file, name):
    """The corners of each path in it."""
    paths = ElementTree.parse(file).findall(f"./*[@id='{name}']/{{*}}path")
    pairs = (re.findall(r"([\d.]+) ([\d.]+)", path.get("d")) for path in paths)
    return [[(float(x), float(y)) for x, y in each] for each in pairs]


def box(points):
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


@pytest.fixture
def run(pitboard, tmp_path, monkeypatch):
    game = tmp_path / "mine" / "zoo"
    game.mkdir(parents=True)
    (game / "game.yaml").write_text(GAME, encoding="utf-8")
    (game / "cards.csv").write_text("name,count\nOtter,6\nMole,1", encoding="utf-8")
    (game / "die.csv").write_text("name\n1\n2\n3\n4\n5\n6", encoding="utf-8")
    (game / "mats.csv").write_text("name\nMeadow", encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    return lambda line: pitboard(*line.split())


@pytest.mark.parametrize(
    ("paper", "size"), [("a4", POKER), ("letter", POKER), ("a4", (230, 100)), ("4x6in", (44, 63))]
)
def test_marks_and_cut_lines_lie_where_the_pdf_has_them(tmp_path, paper, size):
    printer = Printer(paper=paper, cutter="silhouette")
    write_pdf(tmp_path / "a.pdf", impose([part(7, size)], printer).pages, "A")
    data, (width, height) = (tmp_path / "a.pdf").read_bytes(), printer.size
    files, fronts = sorted((tmp_path / "a-cuts").glob("*.svg")), pages(data)[::2]
    assert sum(len(layer(file, "cut")) for file in files) == 7
    right, bottom = width - 10, height - 10
    marks = [right - 20, 10, right, 10, right, 30, 30, bottom, 10, bottom, 10, bottom - 20]
    for file, page in zip(files, fronts, strict=True):
        root = ElementTree.parse(file).getroot()
        assert (root.get("width"), root.get("viewBox")) == (f"{width:g}mm", f"0 0 {width:g} {height:g}")
        assert size_of(page) == pytest.approx((width, height), abs=0.01)
        for cut, piece in zip(layer(file, "cut"), pieces(page), strict=True):
            assert box(cut) == pytest.approx((piece.x, piece.y, piece.width, piece.height), abs=0.01)
        corners = [each for each in page.curves if each["stroking_color"] == (0, 0, 0)]
        assert [n * PT for each in corners for point in each["pts"] for n in point] == pytest.approx(
            marks, abs=0.01
        )
        assert [n for each in layer(file, "regmark") for point in each for n in point] == pytest.approx(marks)
    ink = picture(data).convert("L").point(lambda level: 255 * (level < 200))
    assert ink.crop((0, 0, 299, 299)).getbbox() == pytest.approx((100, 100, 150, 150), abs=1)
    for left, top in ((right - 19.8, 10.5), (10.5, bottom - 19.8)):
        assert ink.crop([round(10 * n) for n in (left, top, left + 19.3, top + 19.3)]).getbbox() is None


def test_a_kit_has_its_shapes_and_folds_and_leaves_a_large_mat_to_the_hand(run, tmp_path):
    result = run("print zoo --content mine --cutter silhouette")
    assert result.exit_code == 0
    assert "Mats would cover the marks" in result.stderr
    folder = tmp_path / "build" / "print" / "zoo"
    hexes = [cut for file in folder.glob("land-cuts/*") for cut in layer(file, "cut")]
    assert [len(cut) for cut in hexes] == [6] * 7
    assert sum(len(layer(file, "folds")) for file in folder.glob("die-cuts/*")) == 5 + 7  # hinges and tabs
    found = pages((folder / "kit.pdf").read_bytes())
    marked = [
        page.page_number
        for page in found
        if any(abs(each["x0"] * PT - 10) + abs(each["width"] * PT - 5) < 0.01 for each in page.rects)
    ]
    assert marked == [int(file.name.split("-")[1]) for file in sorted(folder.glob("kit-cuts/*"))] != []


def test_no_cut_lines_are_left_from_an_earlier_print(run, tmp_path):
    assert run("print zoo --content mine --cutter silhouette --only beasts --only land").exit_code == 0
    assert run("print zoo --content mine --only beasts").exit_code == 0
    assert [each.name for each in tmp_path.glob("build/print/zoo/*-cuts")] == ["land-cuts"]
    for flags, sheets in (("", 2), ("--only Mole", 1)):
        assert run(f"deck mine/zoo/cards.csv --cutter silhouette {flags}").exit_code == 0
        assert len(list(tmp_path.glob("build/cards-cuts/*.svg"))) == sheets


def test_an_update_has_cut_lines_for_just_its_pieces(run, tmp_path):
    assert run("release zoo 0.1 --content mine").exit_code == 0
    (tmp_path / "mine" / "zoo" / "cards.csv").write_text("name,count\nOtter,6\nMole,3", encoding="utf-8")
    assert run("print zoo --content mine --since 0.1 --cutter silhouette --backs separate").exit_code == 0
    (file,) = tmp_path.glob("build/print/zoo/update-cuts/page-2-*.svg")
    assert sorted(map(len, layer(file, "cut"))) == [4, 4, 6, 6]


@pytest.mark.parametrize(
    "command",
    ["calibrate", "deck mine/zoo/cards.csv --to pictures", "circuit draw practice-oval --out a.pdf"],
)
def test_it_is_refused_where_it_can_do_nothing(run, command):
    result = run(f"{command} --cutter silhouette")
    assert result.exit_code == 2
    assert "--cutter" in result.stderr
