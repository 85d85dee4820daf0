"""A game's pictures and files, through whole commands: what is refused, and what is published."""

import base64
import re
import shutil
from itertools import product

import pytest
from PIL import Image

from generator import InputError, shipped
from generator.drawing.fonts import face
from generator.jobs.content import load_content, load_game
from generator.printing.exports.targets import TARGETS
from tests.components.test_picture_printing import SECRET, telltale
from tests.editing import edit

GAME = """title: Tiny
fewest-players: 2
most-players: 2
parts:
  - {id: cards, name: Cards, data: cards.csv%s}
chapters:
  - {id: play, title: Play, rules: [{id: aim, title: Aim, text: Win.}]}
"""
COMMANDS = (("check",), ("build",), ("print", "tiny"), ("export", "tiny", "--to", "tts"))


@pytest.fixture
def tiny(tmp_path):
    def write(rows="title\nA", layout="", more=""):
        folder = tmp_path / "mine" / "tiny"
        folder.mkdir(parents=True)
        (folder / "game.yaml").write_text(GAME % (", layout: own.yaml" if layout else "") + more, "utf-8")
        (folder / "cards.csv").write_text(rows, "utf-8")
        if layout:
            (folder / "own.yaml").write_text(layout, "utf-8")
        return folder

    return write


@pytest.fixture
def run(pitboard, tmp_path):
    def command(*words):
        out = () if words == ("check",) else ("--out", tmp_path / "out")
        return pitboard(*words, "--content", tmp_path / "mine", *out)

    return command


@pytest.mark.parametrize("command", COMMANDS, ids=lambda words: words[0])
@pytest.mark.parametrize(
    ("rows", "layout"),
    [
        ("title,image\nA,\nB,fsh.png", ""),
        ("title,back\nA,\nB,fsh.png", ""),
        ("title,back art\nA,\nB,fsh.png", ""),
        ("title,body\nA,\nB,Pay [fsh.png]", ""),
        ("title,art\nA,\nB,fsh.png", 'front: [{image: "{{ art }}"}]'),
        ("title,art\nA,\nB,fsh", 'front: [{image: "{{ art }}.png", if: art}]'),
    ],
)
def test_a_cell_that_names_a_missing_picture_stops_every_command(tiny, run, tmp_path, command, rows, layout):
    tiny(rows, layout)
    result = run(*command)
    assert result.exit_code == 2 and "cards.csv:3: card 'B': there is no file 'fsh.png'" in result.stderr
    assert not any(path.is_file() for path in tmp_path.glob("out/**/*"))


def test_a_cell_that_only_describes_a_picture_is_a_note(tiny, run):
    tiny("title,art\nA,a red fox")
    result = run("check")
    assert result.exit_code == 0 and "card 'A' has no picture" in result.stderr


@pytest.fixture
def everything(tiny):
    """A content folder with a file of each kind."""
    layout = "icons: {gem: gem.png}\nfront: [{text: A, font: own.ttf}]"
    root = tiny("title\nA", layout).parent
    Image.new("RGB", (99, 99)).save(root / "tiny" / "gem.png")
    shutil.copy(face("text").path, root / "tiny" / "own.ttf")
    ours = shipped.CONTENT / "world-supercars"
    for name, text in {
        "tiny/more.yaml": "tagline: Small.",
        "synonyms.yaml": "synonyms: [[win, victory]]",
        "labels/en.yaml": "",
        "layouts/speed-card.yaml": "back: [{shape: rect}]",
        "world-supercars/game.yaml": "extends: world-supercars",
        "world-supercars/circuits/own.yaml": min(ours.glob("circuits/*.yaml")).read_text("utf-8"),
        "world-supercars/scenarios/club/own.yaml": "",
    }.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(text, "utf-8")
    return root


def link(path, to):
    path.rename(to)
    path.symlink_to(to)


LINKED = (
    *("tiny", "tiny/game.yaml", "tiny/more.yaml", "tiny/own.yaml", "tiny/cards.csv", "tiny/own.ttf"),
    *("tiny/gem.png", "synonyms.yaml", "labels", "labels/en.yaml", "layouts", "layouts/speed-card.yaml"),
    *(f"world-supercars/{name}" for name in ("circuits", "circuits/own.yaml", "scenarios/club/own.yaml")),
)


@pytest.mark.parametrize("name", LINKED)
def test_a_link_out_of_the_content_folder_is_refused(everything, run, tmp_path, name):
    link(everything / name, tmp_path / "private")
    result = run("check")
    named = re.escape(name.rpartition("/")[2])
    assert result.exit_code == 2 and re.search(f"{named}[:'].* outside the content folder", result.stderr)


@pytest.mark.parametrize("command", COMMANDS[1:], ids=lambda words: words[0])
def test_no_command_reads_through_such_a_link(everything, run, tmp_path, command):
    link(everything / "tiny" / "more.yaml", tmp_path / "private")
    (tmp_path / "private").write_text("Secret: [", "utf-8")
    result = run(*command)
    assert result.exit_code == 2 and "more.yaml: this links to somewhere outside" in result.stderr
    assert "not valid YAML" not in result.stderr


def test_links_that_stay_inside_or_that_nothing_reads_are_kept(everything, run, tmp_path):
    (everything / "~store").mkdir()
    for number, name in enumerate(each for each in LINKED if "." in each):
        link(everything / name, everything / "~store" / str(number))
    link(everything, tmp_path / "real")
    (tmp_path / "sketches").mkdir()
    (everything / "tiny" / "sketches").symlink_to(tmp_path / "sketches")
    assert run("check").exit_code == 0


def test_one_games_link_does_not_stop_another(everything, tmp_path):
    link(everything / "world-supercars" / "game.yaml", tmp_path / "private")
    assert load_game("tiny", everything).title == "Tiny"
    for load in (lambda: load_content(everything), lambda: load_game("world-supercars", everything)):
        with pytest.raises(InputError, match="outside the content folder"):
            load()


@pytest.mark.slow
def test_nothing_that_is_built_or_exported_carries_a_pictures_metadata(tiny, run, tmp_path):
    folder = tiny("title,image,back\nA,a.jpg,b.png\n,c.webp,a.jpg", more="art: a.jpg")
    for name in ("a.jpg", "b.png", "c.webp"):
        telltale(folder / name, (600, 840))
    for command in (("build",), *(("export", "tiny", "--to", target) for target in TARGETS)):
        assert run(*command).exit_code == 0
    files = [path for path in tmp_path.glob("out/**/*") if path.is_file()]
    assert {path.suffix for path in files} >= {".pdf", ".svg", ".png", ".webp", ".html"}
    for path in files:
        data = path.read_bytes()
        inside = re.findall(rb"data:image/\w+;base64,([\w+/=]+)", data)
        assert not any(SECRET in each for each in (data, *map(base64.b64decode, inside))), path


@pytest.mark.slow
def test_on_the_site_a_back_is_as_large_as_its_front(tiny, run, browser, tmp_path):
    folder = tiny("title,back\nA,a.png")
    others = "".join(
        f"  - {{id: {kind}, name: {kind}, kind: {kind}, data: cards.csv}}\n" for kind in ("tokens", "sheets")
    )
    edit(folder / "game.yaml", "chapters:", f"{others}chapters:")
    Image.new("RGB", (750, 1050), "red").save(folder / "a.png")
    assert run("build").exit_code == 0
    pages = [path for path in tmp_path.glob("out/site/**/*.html") if "backs/" in path.read_text("utf-8")]
    assert len(pages) == 3
    with browser.new_page() as page:
        for path, width in product(pages, (360, 1280)):
            page.set_viewport_size({"width": width, "height": 800})
            page.goto(path.as_uri())
            front, back = (each.bounding_box()["width"] for each in page.locator(".printed").all())
            assert back == pytest.approx(front, abs=1), (path, width)
