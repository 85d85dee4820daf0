"""Markdown prose: rulebooks, figures, quoted cells, pages and themes, on paper and on the site."""

import json
import re
import shutil
from textwrap import indent

import pdfplumber
import pytest
from bs4 import BeautifulSoup
from PIL import Image

from generator import shipped
from generator.art.theme import RenderOptions
from generator.games.registry import kind_named
from generator.jobs.content import load_content, load_game
from generator.layout.expressions import template
from generator.layout.typesetter import Typesetter
from generator.model.problems import InputError
from generator.notes import noting
from generator.website import pages as site_pages
from generator.website.search import search_files
from tests.benchmark.inputs import long_book

pytestmark = pytest.mark.filterwarnings("ignore:.*unused column")

GAME = """\
format: 2
title: Deep Wood
fewest-players: 2
most-players: 4
credit: By us.
rulebook: rules.md
parts:
  - {id: finds, name: Finds, data: finds.csv, publish: [Latin name]}
  - {id: acorns, name: Acorns, kind: tokens, data: acorns.csv}
"""
FINDS = """\
name,value,text,count,Latin name,Notes
Fly Agaric,3,Do *not* eat.,2,Amanita muscaria,too strong
Moss,,Soft.,4,Bryophyta,dull
"""
ORDINARY = """\
Deep Wood
=========

A walk in the wood. See [Scoring](#2-scoring) and <b>this</b>.

1\\. Setting up
--------------

Shuffle.

### Example

1. Deal.
   * Three each,
     or *four*.
2. Draw.

![The table](<my table.png>)

## 2. Scoring

### Example
#### Ties {#even}
Share, as the [notes][n] say.

[n]: https://example.org/notes
"""


@pytest.fixture
def wood(tmp_path):
    def write(rules="# Play\n## Walk\nGo.", more="", **files):
        folder = tmp_path / "mine" / "wood"
        folder.mkdir(parents=True, exist_ok=True)
        texts = {"game.yaml": GAME + more, "rules.md": rules, "finds.csv": FINDS}
        texts |= {"acorns.csv": "name,value\nBig Acorn,5\n"}
        for name, text in (texts | {f"{stem}.md": text for stem, text in files.items()}).items():
            (folder / name).write_text(text, encoding="utf-8")
        Image.new("RGB", (600, 400), "#2f7d5b").save(folder / "my table.png")
        return folder.parent

    return write


def site_of(game):
    return kind_named(game.id).site(game, RenderOptions())


def html_of(game, text):
    return BeautifulSoup(site_of(game).prose.paragraphs(text), "html.parser")


def booklet(pitboard, folder, game="wood"):
    result = pitboard(
        "print", game, "--content", folder, "--only", "rulebook", "--out", folder.parent / "out"
    )
    assert result.exit_code == 0, result.output
    return pdfplumber.open(next((folder.parent / "out").rglob("*.pdf")))


@pytest.mark.parametrize("saved", [str.encode, lambda text: text.replace("\n", "\r\n").encode("utf-16")])
def test_an_ordinary_rulebook_works_as_it_is(wood, saved):
    folder = wood()
    (folder / "wood" / "rules.md").write_bytes(saved(ORDINARY))
    game = load_game("wood", folder)
    assert [(each.id, each.title) for each in game.chapters] == [
        ("setting-up", "Setting up"),
        ("scoring", "Scoring"),
    ]
    assert game.rule_numbers == {"setting-up": "1", "example": "1.1", "example-2": "2.1"}
    opening = html_of(game, game.introduction)
    assert (opening.a["href"], opening.b) == ("/wood/rules.html#chapter_scoring", None)
    assert opening.text.endswith("and <b>this</b>.")
    steps = html_of(game, game.rules["example"].text)
    assert steps.select_one("ol > li > ul > li > em").text == "four"
    assert steps.figcaption.text == steps.img["alt"] == "The table"
    ties = html_of(game, game.rules["example-2"].text)
    assert (ties.h4["id"], ties.h4.text, ties.a["href"]) == ("even", "Ties", "https://example.org/notes")


@pytest.mark.parametrize(
    ("rules", "numbers"),
    [
        ("Only words.", {"rules": "1"}),
        ("# Play\n## The [card:Moss]\nGo.", {"the-moss": "1.1"}),
        ("# Play\n## Walk\nGo.\n## Rest {#sit}\n", {"walk": "1.1", "sit": "1.2"}),
        ("# Deep Wood\n## Walk\nGo.\n## Rest\nSit.", {"walk": "1", "rest": "2"}),
        ("---\ntitle: Draft\n---\n## Play\n#### Walk\nGo.\n# End\nStop.", {"walk": "1.1", "end": "2"}),
    ],
)
def test_headings_give_chapters_and_rules(wood, rules, numbers):
    assert load_game("wood", wood(rules)).rule_numbers == numbers


def test_any_public_cell_is_quoted_and_is_never_mark_up(wood):
    quoted = (
        "[=cards.fly-agaric.value] [=cards.Fly Agaric.Latin name] [=cards.moss.count] "
        "[=cards.big-acorn.value] [=cards.fly-agaric.text] "
        "`[=cards.moss.count]` \\[card:moss] **[card:Moss]**"
    )
    game = load_game("wood", wood(f"# Play\n{quoted}"))
    page = html_of(game, game.rules["play"].text)
    assert page.text == "3 Amanita muscaria 4 5 Do *not* eat. [=cards.moss.count] [card:moss] Moss"
    assert [(each.parent.name, each["href"]) for each in page("a")] == [("strong", "/wood/finds/moss.html")]


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("See [rule:wlak].", "did you mean 'walk'"),
        ("See [this](#wlak).", "no heading is called 'wlak'"),
        ("See [this](club.md).", "there is no file 'club.md'"),
        ("![A](art/none.png)", "there is no file 'art/none.png'"),
        ("![A](../../outside.png)", "outside the content folder"),
        ("![A](https://example.org/a.png)", "nothing is fetched"),
        ("![A](my table.png)", "is not a picture"),
        ("![A](piece:mos)", "did you mean 'moss'"),
        ("[=cards.moss.notes]", "names no column that Moss shows"),
        ("[=cards.moss.value]", "quotes an empty cell"),
        ("[=cards.fern.value]", "unknown card 'fern'"),
        ("Take [=cards.moss.count more.", "is never closed"),
        ("```\nand the rest", "is never closed"),
        ("## Again {#walk}", "given twice"),
        ("## [=most-players] players", "cannot quote a value"),
        ("|--|--|--|", "not as many cells"),
        ("> " * 9 + "deep", "nested more than"),
    ],
)
def test_a_slip_is_an_error_at_its_line(wood, typed, said):
    folder = wood(f"# Play\n\n## Walk {{#walk}}\n\nOne,\ntwo | three.\n{typed}\n")
    with pytest.raises(InputError) as error:
        load_game("wood", folder)
    [problem] = error.value.problems
    assert (problem.origin.file, problem.origin.line) == (str(folder / "wood" / "rules.md"), 7)
    assert said in str(problem)


def test_a_cell_is_not_dropped_and_a_slip_in_yaml_has_its_line_too(wood):
    text = indent("a | b\n--|--\n1 | 2 | 3\n\n![](no.png)\n", " " * 6)
    lesson = f"lessons:\n  - title: One\n    text: |\n{text}"
    with pytest.raises(InputError) as error:
        load_game("wood", wood(more=lesson))
    assert [(each.origin.line, each.cause[:22]) for each in error.value.problems] == [
        (15, "this row has more cell"),
        (17, "there is no file 'no.p"),
    ]


def test_no_link_runs_a_script(wood):
    with noting():
        game = load_game("wood", wood('# Play\n[a](javascript:alert(1)) [b](x:y) [c](https://e.org/"on="x)'))
    assert [each.attrs for each in html_of(game, game.rules["play"].text)("a")] == [
        {"href": "https://e.org/%22on=%22x"}
    ]


def test_pages_are_in_the_menu_and_the_search_and_other_files_are_not(wood, monkeypatch, tmp_path):
    folder = wood(
        "# Play\nSee [the club](club.md#fees).",
        "pages: [club.md, print.md]\n",
        club="# Our club\nWe meet.\n## Fees\nTwo hazelnuts, see [play](rules.md#play).",
        print="Our printer.",
        secret="Unpublished ideas.",
    )
    with noting() as notes:
        [game] = load_content(folder).games
    assert [(each.origin.file[-9:], "`pages:`" in each.fix) for each in notes][1:] == [("secret.md", True)]
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "venue.md").write_text("# The venue\n\nBy the old mill.", encoding="utf-8")
    monkeypatch.setattr(site_pages, "SITE", tmp_path / "site")
    pages = site_pages.Pages([site_of(game)])
    menu, index = json.dumps(pages.navigation()), search_files(pages, ())["search/search_index.json"]
    assert all(each in menu for each in ('"Our club": "wood/club.md"', "print-page.md", '"The venue"'))
    found = {each["location"]: each["text"] for each in json.loads(index)["docs"]}
    assert "hazelnuts" in found["wood/club.html#fees"]
    assert "old mill" in found["venue.html"]
    assert "Unpublished" not in index
    assert 'href="rules.html#chapter_play"' in pages.html(pages.all["wood/club.html"])
    assert 'href="club.html#fees"' in pages.html(pages.all["wood/rules.html"])


def test_a_card_of_a_variant_draws_its_emphasis(tmp_path):
    (tmp_path / "thunder-alley").mkdir()
    text = r"cards: [{id: top-gear, text: 'Go **now** [tyre], 2\*3'}]"
    (tmp_path / "thunder-alley" / "game.yaml").write_text(
        f"format: 2\nextends: thunder-alley\n{text}", "utf-8"
    )
    game = load_game("thunder-alley", tmp_path)
    card = next(card for card in game.cards if card.id == "top-gear")
    runs = Typesetter(game).runs(template("*{{ text }}*").value({"text": card.text}))
    assert "".join(getattr(run, "text", "@") for run in runs) == "*Go now @, 2*3*"
    assert [run.text for run in runs if getattr(run, "font", "") == "bold"] == ["now"]


@pytest.mark.slow
def test_the_booklet_draws_the_tree_upright_with_a_small_credit(wood, pitboard):
    more = "\n> A *boxed* one.\n\n![As printed](piece:moss)\n\n| Kind | Worth |\n|--|--:|\n| Moss | **9** |\n"
    with booklet(pitboard, wood(ORDINARY + more)) as pdf:
        words = [word for page in pdf.pages for word in page.extract_words(extra_attrs=["fontname", "size"])]
        assert sum(len(page.images) for page in pdf.pages) == 1
    styles = {word["text"]: word["fontname"].partition("+")[2] for word in words}
    assert (styles["boxed"], styles["9"]) == ("FiraSans-Italic", "FiraSans-Bold")
    assert {"printed", "(example.org/notes)", "<b>this</b>."} <= styles.keys()
    assert not any("Condensed" in font and "Italic" in font for font in styles.values())
    assert [round(word["size"]) for word in words if word["text"].lower() == "pitboard"] == [7]


@pytest.mark.slow
def test_the_card_reference_has_the_columns_that_the_cards_show(wood, pitboard):
    folder = wood()
    (folder / "wood" / "finds.csv").write_text(FINDS.replace("Notes", "Season"), encoding="utf-8")
    layout = "front: [{text: '{{ name }} {{ season }}'}]"
    (folder / "wood" / "find.yaml").write_text(layout, encoding="utf-8")
    (folder / "wood" / "game.yaml").write_text(GAME.replace("publish", "layout: find.yaml, publish"), "utf-8")
    with booklet(pitboard, folder) as pdf:
        text = "\n".join(page.extract_text() for page in pdf.pages)
    assert "Name Season No.\nFly Agaric too strong 2\nMoss dull 4" in text


@pytest.mark.slow
def test_a_theme_sets_the_booklet_the_covers_the_boxes_and_the_site(wood, pitboard, browser, tmp_path):
    theme = "theme: {heading-font: fonts/Fraunces.ttf, text-font: [fonts/Lora.ttf, fonts/Lora-Italic.ttf]}\n"
    folder = wood("# Play\n## Walk\nGo *softly*.\n\n" + "|wide" * 14 + "\n" + "|--" * 14, theme)
    shutil.copytree(shipped.TEMPLATES / "starter" / "fonts", folder / "wood" / "fonts")
    assert pitboard("build", "--content", folder, "--out", tmp_path / "out").exit_code == 0

    def fonts(name, pages):
        with pdfplumber.open(tmp_path / "out" / "print" / "wood" / name) as pdf:
            letters = (letter for page in pdf.pages[pages] for letter in page.chars)
            return {re.split("[+-]", letter["fontname"])[1] for letter in letters}

    assert fonts("rulebook.pdf", slice(1, None)) == {"Fraunces", "Lora"}
    for name in ("rulebook.pdf", "kit.pdf", "boxes.pdf"):
        assert {"Fraunces", "Lora"} <= fonts(name, slice(1))
    page = browser.new_page(viewport={"width": 360, "height": 740})
    page.goto((tmp_path / "out" / "site" / "wood" / "rules.html").as_uri())
    loaded = "document.fonts.ready.then(all => [...all].filter(f => f.status == 'loaded').map(f => f.family))"
    families = page.evaluate(loaded)
    for selector in ("h1", ".rule em"):
        assert (
            page.locator(selector).evaluate("e => getComputedStyle(e).fontFamily").split(",")[0] in families
        )
    assert page.locator("h1").evaluate("e => getComputedStyle(e).fontStyle") == "normal"
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.close()


@pytest.mark.slow
def test_a_long_rulebook_strands_no_heading_and_cuts_off_no_table(pitboard, tmp_path):
    folder = long_book(tmp_path / "mine")
    typed = (folder / "long-book" / "rules.md").read_text(encoding="utf-8")
    seen, pictures = set(), 0
    with booklet(pitboard, folder, "long-book") as pdf:
        assert len(pdf.pages) >= 40
        for page in pdf.pages[1:]:
            pictures += len(page.images)
            words = [each for each in page.extract_words() if each["bottom"] < page.height - 50]
            seen |= {each["text"] for each in words}
            assert all(36 < each["x0"] < each["x1"] < page.width - 36 for each in words + page.images)
            headings = [each for each in words if each["text"] in ("Rule", "Topic", "CHAPTER")]
            for heading in headings:
                side = heading["x0"] > page.width / 2
                below = [each for each in words + page.images if each["top"] > heading["bottom"]]
                assert any((each["x0"] > page.width / 2) == side for each in below), (page, heading)
    assert pictures == 60
    assert set(re.findall(r"[TE]\d+r\d+", typed)) <= seen


def test_a_comment_is_never_published_and_br_breaks_a_line(wood):
    rules = """# Play <!-- hush -->
## Walk
Go <!-- hush
hush --> far. `<!-- code -->`
<!-- hush

## Hush
-->

| Roll | Then |
|---|---|
| 1 | Stop<br>Rest |
"""
    game = load_game("wood", wood(rules))
    assert (game.chapters[0].title, list(game.rules)) == ("Play", ["walk"])
    page = html_of(game, game.rules["walk"].text)
    assert [each.text for each in page("p")] == ["Go far. <!-- code -->"]
    assert page("td")[1].decode_contents() == "Stop<br/>Rest"
    with pytest.raises(InputError, match=r"rules\.md:5: '<!--' is not closed"):
        load_game("wood", wood("# Play\n\nGo <!-- a\nb --> on.\nStop <!-- hush\n\nhush -->"))


def test_mark_up_that_only_other_editors_draw_gets_a_note(wood):
    folder = wood("# Play\n\nGo ~~far~~.\n\nStop.[^1] `~~code~~`\n\n[^1]: Or do not.")
    with pytest.warns(Warning) as said:
        load_game("wood", folder)
    found = re.findall(r"rules\.md:(\d+): .* is (.*), which", "\n".join(str(each.message) for each in said))
    assert found == [("3", "struck-out text"), ("5", "a footnote")]


def test_a_task_has_a_box_in_place_of_its_bullet(wood, pitboard):
    tasks = "- [ ] **Shuffle** well\n- [X] Deal\n- \\[ ] typed\n- [ ]\n\n1. [ ] Sit\n\n* [x] marks it\n"
    folder = wood(f"# Play\n## Walk\n{tasks}")
    game = load_game("wood", folder)
    items = html_of(game, game.rules["walk"].text)("li")
    assert [(each.get("data-box"), each.text) for each in items] == [
        ("☐", "Shuffle well"),
        ("☑", "Deal"),
        (None, "[ ] typed"),
        ("☐", ""),
        (None, "☐ Sit"),
        (None, "[x] marks it"),
    ]
    with booklet(pitboard, folder) as pdf:
        words = " ".join(page.extract_text() for page in pdf.pages)
    assert (words.count("☐"), words.count("☑"), words.count("[ ]")) == (3, 1, 1)


def test_a_line_before_a_heading_is_left_out(wood):
    game = load_game("wood", wood("# Play\n\nGo.\n\n---\n\nStop.\n\n---\n\n# End\n\nCount."))
    assert [each.name for each in html_of(game, game.rules["play"].text)] == ["p", "hr", "p"]
