"""A game made of content alone."""

import json
import re
import shutil

import pdfplumber
import pytest
from PIL import Image

from generator import InputError, Race
from generator.drawing.shapes import PT
from generator.jobs.content import load_content, load_game
from generator.model.prose import blocks_of
from generator.notes import noting
from tests.editing import edit

RACING = re.compile(r"\b(rac(e|es|ing)|cars?|circuits?|laps?|referee|unofficial|published)\b", re.IGNORECASE)
BARE = """title: Bare
fewest-players: 2
most-players: 2
parts:
"""


@pytest.fixture(scope="module")
def started(pitboard, tmp_path_factory):
    folder = tmp_path_factory.mktemp("own") / "mine"
    assert pitboard("init", folder, "--game", "Sea & Salt: #2").exit_code == 0
    return folder


@pytest.fixture
def mine(started, tmp_path):
    return shutil.copytree(started / "sea-salt-2", tmp_path / "mine" / "harbour")


@pytest.fixture
def bare(tmp_path):
    def write(part, rows="name,text\nOne,First.\n"):
        (tmp_path / "bare").mkdir()
        (tmp_path / "bare" / "game.yaml").write_text(f"{BARE}  - {part}\n", encoding="utf-8")
        (tmp_path / "bare" / "rows.csv").write_text(rows, encoding="utf-8")
        return "bare", "--content", tmp_path, "--out", tmp_path / "out"

    return write


@pytest.fixture(scope="module")
def out(started, pitboard):
    result = pitboard("build", "--content", started, "--out", started.parent / "out")
    assert (result.exit_code, result.stderr) == (0, "")
    return started.parent / "out"


def pages_of(path):
    with pdfplumber.open(path) as pdf:
        return [page.extract_text() for page in pdf.pages]


@pytest.mark.slow
def test_the_starter_builds_a_whole_kit_with_no_word_of_racing(out):
    folder = out / "print" / "sea-salt-2"
    names = {"kit", "cargo", "coins", "docks", "rulebook", "boxes"}
    assert names <= {path.stem for path in folder.glob("*.pdf")}
    assert " ".join(pages_of(folder / "cargo.pdf")).count("Pearls") == 4
    text = " ".join(pages_of(folder / "kit.pdf"))
    assert "Sea & Salt: #2" in text
    assert "The last tide" in text
    assert "Does a storm take my only card?" in text
    assert "Pearls 5 They earn no bonus" in text
    assert "Tape." not in text
    assert not RACING.findall(text)
    assert 'width="20mm"' in (out / "svg" / "sea-salt-2" / "coins" / "coins-1.svg").read_text("utf-8")


@pytest.mark.slow
def test_its_site_has_rules_questions_and_a_page_for_each_card(out):
    site = out / "site"
    assert 'href="cargo/storm.html"' in (site / "sea-salt-2" / "rules.html").read_text("utf-8")
    storm = (site / "sea-salt-2" / "cargo" / "storm.html").read_text("utf-8")
    assert "Does a storm take my only card?" in storm
    assert "Storms" in storm
    assert any("cargo/pearls.html" in path.read_text("utf-8") for path in (site / "search").iterdir())
    home = (site / "index.html").read_text("utf-8")
    assert "<h1>Load, sail, sell.</h1>" in home
    assert "<span>Sea &amp; Salt: #2</span>" in home
    assert "--pb-red: #17607a;" in home
    assert ">Dock mats</a>" in (site / "downloads.html").read_text("utf-8")
    for page in site.rglob("*.html"):
        assert not RACING.findall(
            re.sub(r"(?s)<(style|script).*?</\1>|<[^>]*>", " ", page.read_text("utf-8"))
        ), page


@pytest.mark.slow
@pytest.mark.parametrize(("paper", "tiles"), [("a4", 3), ("a3", 2)])
def test_a_sheet_larger_than_the_paper_is_tiled_at_true_size(bare, pitboard, tmp_path, paper, tiles):
    own = bare("{id: board, name: Board, kind: sheets, data: rows.csv, size: 480x270}")
    assert pitboard("print", *own, "--paper", paper, "--only", "board").exit_code == 0
    with pdfplumber.open(next((tmp_path / "out").rglob("board*.pdf"))) as pdf:
        first, *pages = pdf.pages
        assert "assembly map" in first.extract_text() and len(pages) == tiles
        lefts, seams = [], []
        for number, page in enumerate(pages, 1):
            assert f"tile {number} of {tiles}" in page.extract_text()
            (cut,) = (each for each in page.rects if abs(each["width"] * PT - 480) < 0.01)
            assert cut["height"] * PT == pytest.approx(270, abs=0.01)
            lefts.append(cut["x0"])
            seams.append(
                [line["x0"] for line in page.lines if line["x0"] == line["x1"] and line["height"] > 700]
            )
    for tile in range(tiles - 1):  # Both tiles put their seam at one place on the sheet, with 4 mm beyond it.
        assert max(seams[tile]) - lefts[tile] == pytest.approx(
            min(seams[tile + 1]) - lefts[tile + 1], abs=0.02
        )
        assert min(seams[tile + 1]) * PT == pytest.approx(5 + 4, abs=0.01)


@pytest.mark.slow
@pytest.mark.parametrize("target", ["tabletop-simulator", "game-crafter", "makeplayingcards", "print-shop"])
def test_every_export_takes_it(bare, pitboard, tmp_path, target):
    result = pitboard(
        "export", *bare("{id: omens, name: Omens, data: rows.csv, size: tarot}"), "--to", target
    )
    assert result.exit_code == 0
    folder = tmp_path / "out" / "export" / "bare" / target
    if target == "game-crafter":
        assert Image.open(folder / "omens" / "omens-1-one.png").size == (900, 1500)
    elif target == "tabletop-simulator":
        assert [
            each["Nickname"] for each in json.loads((folder / "bare.json").read_bytes())["ObjectStates"]
        ] == ["One"]
    else:
        assert list(folder.glob("omens*"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("simulate harbour", "has no referee and no circuits"),
        ("print harbour --circuit mill", "has no referee and no circuits"),
        ("circuit set harbour --out set.pdf", "has no referee and no circuits"),
        ("check race.yaml", "race.yaml:2: harbour has no referee"),
        ("explain race.yaml", "race.yaml:2: harbour has no referee"),
    ],
)
def test_commands_that_need_a_referee_say_so(mine, pitboard, tmp_path, monkeypatch, command, said):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "race.yaml").write_text("title: A race\ngame: harbour\ncars: {}\n", encoding="utf-8")
    result = pitboard(*command.split(), "--content", mine.parent)
    assert (result.exit_code, said in result.stderr) == (2, True), result.stderr


@pytest.mark.slow
def test_so_does_race(mine):
    with pytest.raises(InputError, match="no referee"):
        Race.new("harbour", content=mine.parent)


@pytest.mark.parametrize(
    ("file", "old", "new", "said"),
    [
        ("game.yaml", "size: poker", "size: tarrot", "did you mean 'tarot'?"),
        ("game.yaml", "size: 20\n", "size: 20x30\n", "a round piece cannot be 20 x 30 mm"),
        ("game.yaml", "data: cargo.csv", "data: cargos.csv", "did you mean 'cargo.csv'?"),
        ("game.yaml", "data: coins.csv", "data: ../../coins.csv", "outside the content folder"),
        ("game.yaml", "layout: dock-layout.yaml", "layout: docks.yaml", "there is no file"),
        ("game.yaml", "art: art/cover.svg", "art: art/cover.png", "there is no file"),
        ("game.yaml", "id: coins", "id: kit", "choose another id"),
        ("game.yaml", "id: coins", "id: cargo", "duplicate part id"),
        ("game.yaml", "rules: [storm]", "rules: [strom]", "did you mean 'storm'?"),
        ("cargo.csv", "A storm cannot", "[rule:strom] cannot", "did you mean 'storm'?"),
    ],
)
def test_a_mistake_is_reported_at_its_line(mine, file, old, new, said):
    line = edit(mine / file, old, new)
    with pytest.raises(InputError) as error:
        load_content(mine.parent)
    (problem,) = error.value.problems
    assert (problem.origin.file, problem.origin.line) == (str(mine / file), line)
    assert said in str(problem)


@pytest.mark.slow
def test_what_is_not_used_is_noted(mine):
    (mine / "house.csv").write_text("name\nSpare\n", encoding="utf-8")
    edit(mine / "game.yaml", "rules: [storm]", "rules: [storm]\n    example: first-turn")
    with noting() as notes:
        game = load_game("harbour", mine.parent)
    assert [each.origin.file.rpartition("harbour")[2][1:] for each in notes] == ["house.csv", "game.yaml"]
    assert not any(question.example for question in game.faq)


def test_pieces_keep_their_published_columns_and_get_ids_of_their_own(bare, tmp_path):
    rows = "Name,Text,Mana cost,Qty\nBolt,**Zap** twice,2,3\nBolt,Zap,1,1\n"
    bare("{id: spells, name: Spells, data: rows.csv, markup: true, publish: [Mana cost]}", rows)
    with noting():
        first, second = load_game("bare", tmp_path).pieces
    assert (first.id, first.text, first.copies, first.facts) == (
        "bolt",
        "Zap twice",
        3,
        (("Mana cost", "2"),),
    )
    assert second.id == "bolt-2"


@pytest.mark.parametrize("layout", ["", ", layout: plain.yaml"])
def test_a_column_that_no_piece_shows_stays_private(bare, tmp_path, layout):
    bare(f"{{id: a, name: A, data: rows.csv{layout}}}", "name,text,Notes\nBolt,Zap,too strong\n")
    (tmp_path / "bare" / "plain.yaml").write_text("front: [{shape: rect}]", encoding="utf-8")
    with noting():
        (piece,) = load_game("bare", tmp_path).pieces
    assert (piece.name, piece.text, piece.facts) == ("Bolt", "" if layout else "Zap", ())


def test_a_link_may_give_a_name_with_blanks(mine):
    edit(mine / "rules.md", "a dock mat.", r"[card:Your dock], not \[card:Your dock].")
    edit(mine / "cargo.csv", "A storm cannot", "[card:Your Dock] cannot")
    game = load_game("harbour", mine.parent)
    assert "[card:your-dock], not [card:Your dock]." in game.rules["market"].text
    assert game.pieces[1].text.startswith("[card:your-dock]")
    edit(mine / "rules.md", "[card:Your dock],", "[card:Your duck],")
    with pytest.raises(InputError, match="did you mean 'your-dock'"):
        load_game("harbour", mine.parent)


def test_in_a_shipped_game_such_a_link_stays_as_typed_with_a_note(tmp_path):
    (tmp_path / "thunder-alley").mkdir()
    text = "extends: thunder-alley\nformat: 1\nglossary: [{term: Gear, text: 'See [card:Top Gear].'}]"
    (tmp_path / "thunder-alley" / "game.yaml").write_text(text, encoding="utf-8")
    with noting() as notes:
        game = load_game("thunder-alley", tmp_path)
    assert game.glossary[-1].text == "See [card:Top Gear]."
    assert [each.origin.line for each in notes if "[card:top-gear]" in each.fix] == [3]


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("Set up:\n1. Deal.\n2) Draw\none.", ["", "1.", "2)"]),
        ("You score\n2. Then stop.", [""]),
    ],
)
def test_numbered_lines_are_steps(text, kinds):
    assert [getattr(block, "number", "") for block in blocks_of(text)] == kinds


@pytest.mark.slow
def test_the_first_page_says_to_tape_a_tiled_sheet(bare, pitboard, tmp_path):
    own = bare("{id: board, name: Board, kind: sheets, data: rows.csv, size: 450x300}")
    assert pitboard("print", *own).exit_code == 0
    assert "Tape." in pages_of(tmp_path / "out" / "print" / "bare" / "kit.pdf")[0]


@pytest.mark.parametrize("name", ["thunder alley", "Downloads", "???"])
def test_init_refuses_a_name_that_is_taken(pitboard, tmp_path, name):
    assert pitboard("init", tmp_path / "x", "--game", name).exit_code == 2
    assert not (tmp_path / "x").exists()
