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


def files_offered(page, within=".edition"):
    links = page.locator(f"{within} a[download]:visible").evaluate_all("all => all.map(link => link.href)")
    return [Path(url2pathname(urlsplit(link).path)) for link in links]


def sizes_in(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return [tuple(sorted(map(round, pdf.get_page_size(number)))) for number in range(len(pdf))]


@pytest.mark.parametrize("game", GAMES)
def test_each_choice_gives_files_on_its_paper_with_the_sheets_that_it_says(visit, content, game):
    page, circuits = visit(f"{game}/print.html"), list(content.game(game).circuits)
    circuits.remove(content.game(game).kit_circuit)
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
        chosen = page.locator(f"label:has([value='{circuit}']) small:visible").text_content()
        assert chosen == page.locator(".parts:visible li", has_text="Circuit:").locator("span").text_content()
        kits.add(kit)
    assert len(kits) == 6
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.parametrize("game", GAMES)
def test_the_usual_circuit_comes_in_one_file_with_the_kit(visit, content, game):
    page, usual = visit(f"{game}/print.html"), content.game(game).circuits[content.game(game).kit_circuit]
    for paper, style in product(POINTS, ("full", "lean", "solo")):
        for value in (paper, style):
            page.locator(f"input[value='{value}']").check()
        both, kit, track = files_offered(page)
        sides = 2 if style == "full" else 1
        apart = len(sizes_in(kit)) + sides * len(sizes_in(track))
        assert set(sizes_in(both)) == {POINTS[paper]}
        # A pace chart can share a sheet with the kit's pieces.
        assert apart - (style == "solo") <= len(sizes_in(both)) <= apart
        assert page.locator(".total:visible b").text_content() == f"{len(sizes_in(both)) // sides} sheets"
        counts = page.locator(".parts:visible span").all_text_contents()
        assert sum(int(count.split()[0]) for count in counts) == len(sizes_in(both)) // sides
        with pypdfium2.PdfDocument(both) as pdf:
            assert any(usual.name in mark.get_title() for mark in pdf.get_toc())


@pytest.mark.parametrize("game", GAMES)
def test_single_parts_and_the_rulebook_are_on_the_chosen_paper(visit, game):
    page, titles = visit(f"{game}/print.html"), []
    for paper, size in POINTS.items():
        page.locator(f"input[value='{paper}']").check()
        titles.append(page.locator(".singles a:visible").all_text_contents())
        assert {each for file in files_offered(page, ".singles") for each in sizes_in(file)} == {size}
    assert "Rulebook" in titles[0]
    assert sorted(titles[0]) == sorted(titles[1])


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
    assert files_offered(page)[0].name == "world-supercars-kit-and-circuit-full-letter.pdf"
    page.goto(f"{other}?linked#paper=a4")
    assert files_offered(page)[1].name == "world-supercars-kit-full-a4.pdf"


def test_without_scripts_every_kit_is_listed(visit):
    page = visit("thunder-alley/print.html", java_script_enabled=False)
    for name in ("Full kit on A4", "Lean kit on Letter 4 players", "Solo kit on Letter"):
        expect(page.get_by_role("heading", name=name)).to_be_visible()
