"""Releases, and printing and telling what has changed since one."""

import re

import pytest
from bs4 import BeautifulSoup
from PIL import Image

from generator.jobs.checking import check_content
from generator.jobs.content import load_content
from generator.jobs.outputs import site_of
from generator.jobs.versions import with_standings
from generator.notes import noting
from generator.website.build import run_mkdocs
from tests.editing import edit
from tests.printing.measuring import texts

GAME = """format: 2
title: Zoo
fewest-players: 2
most-players: 4
parts:
  - {id: beasts, name: Beasts, data: beasts.csv, publish: [home]}
  - {id: signs, name: Signs, data: signs.csv, layout: sign.yaml}
  - {id: die, name: Feeding die, kind: dice, data: die.csv}
chapters:
  - id: play
    title: Play
    rules:
      - {id: aim, title: Aim, text: Feed five beasts to win.}
"""
BEASTS = """name,text,count,image,home,secret
Otter,Swims two spaces.,3,,River,too strong
Heron,Wades. See [rule:aim].,2,,Marsh,
Lynx,Hides.,4,lynx.png,Wood,
"""
SIGN = """format: 2
front:
  - {text: "{{ title }} v{{ version }}", top: 5, height: 20}
  - {image: "{{ title | lower }}.svg", top: 30, height: 30, fill: "#c00"}
"""
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="{}"/></svg>'


class Zoo:
    def __init__(self, pitboard, root):
        self.pitboard, self.root, self.folder = pitboard, root, root / "mine" / "zoo"
        self.folder.mkdir(parents=True)
        files = {
            "game.yaml": GAME,
            "beasts.csv": BEASTS,
            "sign.yaml": SIGN,
            "signs.csv": "title\nExit\nCafe\n",
        }
        files |= {
            "die.csv": "title,count\nFish,4\nNut,2\n",
            "exit.svg": SVG.format(9),
            "cafe.svg": SVG.format(4),
        }
        for name, text in files.items():
            (self.folder / name).write_text(text, encoding="utf-8")
        self.paint("green")

    def paint(self, colour):
        Image.new("RGB", (700, 500), colour).save(self.folder / "lynx.png")

    def edit(self, file, old, new):
        return edit(self.folder / file, old, new)

    def run(self, command, *more):
        return self.pitboard(command, "zoo", *more, "--content", self.root / "mine")

    def release(self, version):
        result = self.run("release", version)
        assert result.exit_code == 0, result.stderr

    def printed(self, file, *flags):
        result = self.run("print", "--out", self.root / "out", "--backs", "none", *flags)
        assert result.exit_code == 0, result.stderr
        return texts(self.root / "out" / "print" / "zoo" / file)

    def update(self, since="0.3"):
        """What the first page takes out, and the copies of each piece on the others."""
        first, *sheets = self.printed("update.pdf", "--since", since)
        out = re.split(
            "(?i)put in|rules to read|what to print", "".join(re.split("(?i)take out", first)[2:])
        )[0]
        names = "OTTER|HERON|LYNX|VOLE|STOAT|EXIT|CAFE|FISH|FEEDING DIE"
        cards = re.findall(names.removesuffix("|FEEDING DIE"), " ".join(sheets).upper())
        removed = {name: int(count) for count, name in re.findall(rf"(\d+) ({names})", out.upper())}
        return removed, {name: cards.count(name) for name in cards}

    def pages(self, *paths):
        with noting():
            site = site_of(load_content(self.root / "mine"), kits=False)
            site.theme = run_mkdocs(site.outline)
            return [BeautifulSoup(site.read(f"zoo/{path}.html"), "html.parser").main for path in paths]


@pytest.fixture
def zoo(pitboard, tmp_path):
    made = Zoo(pitboard, tmp_path)
    made.release("0.3")
    return made


@pytest.mark.parametrize(
    ("file", "old", "new", "out", "put_in"),
    [
        ("beasts.csv", "two spaces", "three spaces", {"OTTER": 3}, {"OTTER": 3}),
        ("beasts.csv", "spaces.,3", "spaces.,5", {}, {"OTTER": 2}),
        ("beasts.csv", "spaces.,3", "spaces.,2", {"OTTER": 1}, {}),
        ("beasts.csv", "two spaces.,3", "six spaces.,1", {"OTTER": 3}, {"OTTER": 1}),
        ("beasts.csv", "Otter,", "Vole,Digs.,2,,,\nOtter,", {}, {"VOLE": 2}),
        ("beasts.csv", "Otter,", "Otter,Sleeps.,1,,,\nOtter,", {}, {"OTTER": 1}),
        ("beasts.csv", "Otter,", "Stoat,", {"OTTER": 3}, {"STOAT": 3}),
        ("beasts.csv", "Lynx,Hides.,4,lynx.png,Wood,\n", "", {"LYNX": 4}, {}),
        ("beasts.csv", "River,too strong", "Lake,fine", {}, {}),
        (
            "game.yaml",
            "      - {id: aim",
            "      - {id: sit, title: Sit, text: Sit.}\n      - {id: aim",
            {"HERON": 2},
            {"HERON": 2},
        ),
        (
            "game.yaml",
            "sign.yaml}",
            "sign.yaml, size: tarot}",
            {"EXIT": 1, "CAFE": 1},
            {"EXIT": 1, "CAFE": 1},
        ),
        ("sign.yaml", "top: 5", "top: 6", {"EXIT": 1, "CAFE": 1}, {"EXIT": 1, "CAFE": 1}),
        ("sign.yaml", "front:", "# The front\nfront:", {}, {}),
        ("cafe.svg", 'height="4"', 'height="5"', {"CAFE": 1}, {"CAFE": 1}),
        ("die.csv", "Nut", "Egg", {"FEEDING DIE": 1}, {"FISH": 8}),  # its net and its stickers
    ],
)
def test_an_update_has_what_changed_and_says_what_to_take_out(zoo, file, old, new, out, put_in):
    zoo.edit(file, old, new)
    assert zoo.update() == (out, put_in)


def test_a_picture_is_known_by_what_it_holds(zoo):
    zoo.paint("green")
    assert zoo.update() == ({}, {})
    zoo.paint("brown")
    assert zoo.update() == ({"LYNX": 4}, {"LYNX": 4})


def test_the_version_is_printed_and_is_no_change(zoo):
    zoo.release("0.4")
    assert zoo.update() == ({}, {})
    first, sheet, *others = zoo.printed("kit.pdf")
    assert "version 0.4" in first
    assert "Zoo 0.4" in sheet
    assert "Exit v0.4" in " ".join((sheet, *others))
    zoo.edit("signs.csv", "title\nExit\nCafe", "title,version\nExit,A\nCafe,B")
    assert "Exit vA" in " ".join(zoo.printed("kit.pdf"))


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("beasts.csv", "two spaces", "three spaces"),
        ("game.yaml", "five", "six"),
        ("game.yaml", "most-players: 4", "most-players: 5"),
        ("game.yaml", "chapters:", "glossary: [{term: Pen, text: A home.}]\nchapters:"),
    ],
)
def test_a_game_edited_since_its_release_says_so_until_the_edit_is_undone(zoo, file, old, new):
    zoo.edit(file, old, new)
    first, sheet, *others = zoo.printed("kit.pdf")
    assert "version 0.3 + later changes" in first
    assert "Zoo 0.3+" in sheet
    assert "Exit v0.3+" in " ".join((sheet, *others))
    assert not re.search(r"0\.3\b(?! ?\+)", " ".join((first, sheet, *others)))
    assert "EXIT" not in zoo.update()[1], "the mark is no change to a piece that prints it"
    zoo.edit(file, new, old)
    zoo.edit("beasts.csv", "too strong", "fine")  # a private column
    assert not re.search(r"0\.3 ?\+", " ".join(zoo.printed("kit.pdf", "--lean", "--paper", "letter")))


def test_a_record_is_never_replaced_and_holds_nothing_private(zoo):
    record = zoo.folder / "versions" / "0.3.yaml"
    before = record.read_text(encoding="utf-8")
    assert "Swims two spaces." in before
    assert "too strong" not in before
    zoo.edit("beasts.csv", "Hides", "Pounces")
    result = zoo.run("release", "0.3")
    assert (result.exit_code, record.read_text(encoding="utf-8")) == (2, before)
    assert "recorded already" in result.stderr
    assert zoo.run("release", "../0.5").exit_code == 2
    assert len(list(zoo.root.rglob("0.*"))) == 1


def test_an_unknown_version_and_a_damaged_record_are_refused_at_their_lines(zoo):
    result = zoo.run("print", "--since", "0.2", "--out", zoo.root / "out")
    assert result.exit_code == 2
    assert re.search(r"0\.3\.yaml:\d+: .*no version '0.2'; it has 0.3", result.stderr)
    line = zoo.edit("versions/0.3.yaml", "number: 1", "number: one")
    assert f"0.3.yaml:{line}: number" in zoo.pitboard("check", "--content", zoo.root / "mine").stderr


@pytest.mark.slow
def test_the_site_tells_each_version(zoo):
    zoo.edit("beasts.csv", "two spaces.,3,,River,too strong", "<b>three</b> spaces.,3,,Lake,tamed")
    zoo.edit("game.yaml", "five", "six")
    zoo.paint("brown")
    zoo.release("0.4")
    zoo.edit("beasts.csv", "Otter,", "Vole,Digs.,2,,,\nOtter,")
    changes, otter, heron = zoo.pages("changes", "beasts/otter", "beasts/heron")
    assert [each["id"] for each in changes("h2")] == ["version-next", "version-0.4", "version-0.3"]
    told = {each.h4.a.text: each for each in changes.select(".change")}
    assert list(told) == ["Vole", "Otter", "Lynx", "Aim"]
    assert [
        [word.text for word in told[name](tag)] for name in ("Otter", "Aim") for tag in ("del", "ins")
    ] == [
        ["two", "River"],
        ["<b>three</b>", "Lake"],
        ["five"],
        ["six"],
    ]
    assert "New picture" in told["Lynx"].text
    assert not re.search("too strong|tamed", changes.text)
    assert "Swims two spaces." in otter.select_one(".change").text
    assert not heron.select(".change")
    zoo.edit("game.yaml", ", publish: [home]", "")
    assert "River" not in "".join(page.text for page in zoo.pages("changes", "beasts/otter"))


@pytest.mark.slow
def test_a_build_offers_the_update_and_a_new_row_renames_no_file(zoo):
    def built():
        assert zoo.pitboard("build", "--content", zoo.root / "mine", "--out", zoo.root / "out").exit_code == 0
        return {path.name for path in (zoo.root / "out" / "svg" / "zoo" / "beasts").glob("*.svg")}

    zoo.edit("beasts.csv", "Otter,", "Vole,Digs.,2,,,\nOtter,")
    assert built() == {"back.svg", *(f"beasts-{name}.svg" for name in ("vole", "otter", "heron", "lynx"))}
    site = zoo.root / "out" / "site"
    assert "downloads/zoo/update.pdf" in (site / "zoo" / "changes.html").read_text(encoding="utf-8")
    assert "0.3 + later changes" in texts(zoo.root / "out" / "print" / "zoo" / "kit.pdf")[0]
    assert "VOLE" in " ".join(texts(site / "downloads" / "zoo" / "update.pdf")[1:]).upper()


def test_an_id_column_follows_a_piece_through_a_new_name(pitboard, tmp_path):
    zoo = Zoo(pitboard, tmp_path)
    (zoo.folder / "beasts.csv").write_text("id,name,home\nb1,Otter,\nb2,Heron,\n", encoding="utf-8")
    zoo.release("0.3")
    zoo.edit("beasts.csv", "Otter", "Stoat")
    assert "Otter Beasts Changed" in zoo.printed("update.pdf", "--since", "0.3")[0]
    line = zoo.edit("beasts.csv", "b2", "B1")
    assert f"beasts.csv:{line}: the id 'B1' is given twice" in zoo.run("release", "0.4").stderr
    zoo.edit("game.yaml", "format: 2", "format: 1")
    zoo.release("0.4")


@pytest.mark.slow
def test_a_variant_has_versions_too(pitboard, tmp_path, content):
    file = tmp_path / "mine" / "thunder-alley" / "game.yaml"
    file.parent.mkdir(parents=True)
    file.write_text("format: 2\nextends: thunder-alley\n", encoding="utf-8")
    mine = ("--content", tmp_path / "mine")
    assert pitboard("release", "thunder-alley", "1", *mine).exit_code == 0
    checked = check_content(load_content(tmp_path / "mine")).content
    assert not with_standings(checked).games[0].is_edited
    edit(file, "alley\n", "alley\ncards: [{id: top-gear, speed: 9}]\n")
    result = pitboard("print", "thunder-alley", "--since", "1", "--backs", "none", *mine, "--out", tmp_path)
    assert result.exit_code == 0, result.stderr
    first, *sheets = texts(tmp_path / "print" / "thunder-alley" / "update.pdf")
    copies = next(card.copies for card in content.game("thunder-alley").cards if card.id == "top-gear")
    assert " ".join(sheets).upper().count("TOP GEAR") == copies
    assert first.count("Changed") == 2 * copies


@pytest.mark.slow
def test_a_changed_rule_is_printed_whole_and_told_by_its_lines(pitboard, tmp_path):
    zoo = Zoo(pitboard, tmp_path)
    zoo.edit("game.yaml", "chapters:", "rulebook: rules.md\nchapters:")
    table = "| Food | Gives |\n|-|-|\n| Fish | 2 [cards] |\n| Nut | 1 |"
    rules = f"For ages 8 up.\n\n# Meals\n\nRoll.\n\n{table}\n\n# Pens\n\n![](lynx-pen.svg)\n"
    (zoo.folder / "lynx-pen.svg").write_text(SVG.format(4), encoding="utf-8")
    (zoo.folder / "rules.md").write_text(rules, encoding="utf-8")
    zoo.release("0.3")
    zoo.edit("rules.md", "| 2 [", "| 3 [")
    zoo.edit("rules.md", "ages 8", "ages 9")
    zoo.edit("lynx-pen.svg", 'height="4"', 'height="5"')
    assert "these sheets say 0.3+" in zoo.run("print", "--since", "0.3", "--out", tmp_path / "out").stderr
    first = zoo.printed("update.pdf", "--since", "0.3")[0]
    assert all(words in first for words in ("For ages 9 up.", "1 Meals", "Fish 3", "Nut 1"))
    assert "Zoo 0.3+. Only rules have changed" in first
    (changes,) = zoo.pages("changes")
    told = {each.h4.a.text: each for each in changes.select(".change")}
    assert [each.text.strip() for each in told["Meals"]("td")] == ["Fish | 2", "Fish | 3"]
    assert told["Meals"].img["alt"] == "cards"
    assert told["Introduction"].ins.text == "9"
    assert "New picture" in told["Pens"].text
