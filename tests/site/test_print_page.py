"""Each game's print page, on a phone and from file://."""

from itertools import product
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pypdfium2
import pytest
from playwright.sync_api import expect

from tests.site.reading import GAMES

POINTS = {"a4": (595, 842), "letter": (612, 792)}


def files_offered(page):
    links = page.locator(".edition a[download]:visible").evaluate_all("all => all.map(link => link.href)")
    return [Path(url2pathname(urlsplit(link).path)) for link in links]


def sizes_in(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return [tuple(sorted(map(round, pdf.get_page_size(number)))) for number in range(len(pdf))]


@pytest.mark.parametrize("game", GAMES)
def test_each_choice_gives_files_on_its_paper_with_the_sheets_that_it_says(visit, content, game):
    page, circuits = visit(f"{game}/print.html"), list(content.game(game).circuits)
    kits = set()
    for paper, style, circuit in product(POINTS, ("full", "lean", "solo"), (circuits[0], circuits[-1])):
        for value in (paper, style, circuit):
            page.locator(f"input[value='{value}']").check()
        kit, track = files_offered(page)
        assert all(word in kit.name for word in (game, style, paper))
        assert all(word in track.name for word in (game, circuit, paper))
        assert set(sizes_in(kit) + sizes_in(track)) == {POINTS[paper]}
        sheets = len(sizes_in(kit)) / (2 if style == "full" else 1) + len(sizes_in(track))
        assert page.locator(".total:visible b").text_content() == f"{sheets:g} sheets"
        counts = page.locator(".parts:visible span").all_text_contents()
        assert sum(int(count.split()[0]) for count in counts) == sheets
        kits.add(kit)
    assert len(kits) == 6
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_no_two_downloads_save_under_one_name(site):
    names = [
        path.name for style in ("full", "lean*", "solo") for path in site.glob(f"downloads/*/{style}/*.pdf")
    ]
    assert len(set(names)) == len(names) > 0


def test_the_address_holds_the_choice(visit):
    page = visit("thunder-alley/circuits/tinpot-bullring.html")
    page.get_by_role("link", name="A kit with this circuit").click()
    page.get_by_label("Letter").check()
    page.goto(page.url.replace("print.html", "print.html?again"))
    expect(page.locator("input[value=letter]")).to_be_checked()
    assert files_offered(page)[1].name == "thunder-alley-circuit-tinpot-bullring-full-letter.pdf"


def test_the_paper_is_remembered_unless_the_address_gives_one(visit):
    page = visit("thunder-alley/print.html")
    other = page.url.replace("thunder-alley", "world-supercars")
    page.get_by_label("Letter").check()
    page.goto(other)
    assert files_offered(page)[0].name == "world-supercars-kit-full-letter.pdf"
    page.goto(f"{other}?linked#paper=a4")
    assert files_offered(page)[0].name == "world-supercars-kit-full-a4.pdf"


def test_without_scripts_every_kit_is_listed(visit):
    page = visit("thunder-alley/print.html", java_script_enabled=False)
    for name in ("Full kit on A4", "Lean kit on Letter 4 players", "Solo kit on Letter"):
        expect(page.get_by_role("heading", name=name)).to_be_visible()
