"""The site on a phone, in the dark, on paper, on a slow line, and for a screen reader."""

from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pdfplumber
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from generator.website.server import SiteServer
from tests.site.reading import GAMES, search

KINDS_OF_PAGE = {
    "": ("index", "house-rulings", "downloads", "credits", "offline", "404"),
    "downloads/world-supercars/": ("world-supercars-rules",),
    "thunder-alley/": (
        *(
            "index",
            "how-to-play",
            "rules",
            "quick-reference",
            "glossary",
            "cards",
            "wear-and-events",
            "teams",
        ),
        *("markers", "cards/slingshot", "events/rain", "wear/tires", "teams/red", "examples/bump"),
    ),
    "world-supercars/": (
        "faq",
        "print",
        "cars",
        "weather",
        "circuits",
        "examples",
        "cars/standard",
        "circuits/practice-eight",
    ),
}
CONTRAST = {"runOnly": ["color-contrast", "link-in-text-block"], "resultTypes": ["violations"]}

# axe takes a minute over a hundred rules from one template, so a part stays only if it has a new class.
DROP_REPEATS = """() => {
  const seen = new Set();
  const repeated = ".rule, .question, .ruling, .event-row, .rows > li, .terms > div";
  for (const part of document.querySelectorAll(repeated)) {
    const classes = [part, ...part.querySelectorAll("[class]")].map((each) => each.getAttribute("class"));
    const isNew = classes.some((name) => !seen.has(name));
    classes.forEach((name) => seen.add(name));
    if (!isNew) part.remove();
  }
}"""


def serious_faults(page, **options):
    violations = Axe().run(page, **options).response["violations"]
    return {
        fault["id"]: fault["nodes"][0]["html"]
        for fault in violations
        if fault["impact"] in ("serious", "critical")
    }


@pytest.mark.parametrize(
    "address", [f"{folder}{name}.html" for folder, names in KINDS_OF_PAGE.items() for name in names]
)
def test_a_page_fits_a_phone_and_has_no_serious_fault_in_either_scheme(visit, address):
    page = visit(address, color_scheme="light", reduced_motion="reduce")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.evaluate(DROP_REPEATS)
    assert serious_faults(page) == {}
    page.emulate_media(color_scheme="dark")
    assert serious_faults(page, options=CONTRAST) == {}


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_menu_and_the_results_have_no_serious_fault(visit, scheme):
    page = visit("thunder-alley/cards.html", color_scheme=scheme, viewport={"width": 1300, "height": 800})
    search(page, "pit stop")
    assert serious_faults(page) == {}


@pytest.mark.parametrize(
    "address",
    [f"{game}/{name}.html" for game in GAMES for name in ("rules", "faq", "how-to-play")]
    + ["index.html", "thunder-alley/wear-and-events.html", "thunder-alley/cards.html"],
)
def test_a_page_with_all_its_pictures_weighs_under_600_kb(visit, site, address):
    page = visit("credits.html")
    asked = set()
    page.on("request", lambda request: asked.add(request.url))
    page.goto(f"{site.as_uri()}/{address}")
    page.evaluate("Promise.all([...document.images].map(each => (each.loading = 'eager') && each.decode()))")
    files = [url for url in asked if not url.startswith("data:")]
    assert all(url.startswith(site.as_uri()) for url in files)
    assert any(url.endswith(".woff2") for url in files)
    assert sum(Path(url2pathname(urlsplit(url).path)).stat().st_size for url in files) < 600_000


def test_it_works_under_a_sub_path_and_asks_for_nothing_else(browser, site):
    def read(path):
        file = site / path.removeprefix("club/rules/")
        return file.read_bytes() if path.startswith("club/rules/") and file.is_file() else None

    with SiteServer(0, read, lambda _: "1") as server, browser.new_context() as context:
        page, answers = context.new_page(), {}
        page.on("response", lambda response: answers.update({response.url: response.status}))
        page.on("requestfailed", lambda request: answers.update({request.url: request.failure}))
        page.goto(f"{server.url}club/rules/")
        search(page, "thunder alley bump")
        page.locator(".md-search-result__link").first.click()
        page.locator("#bump").get_by_label("Go to the start").click()
        expect(page.locator("#bump .count")).to_have_text("Start")
    assert set(answers.values()) - {"net::ERR_ABORTED"} == {200}  # leaving a page drops its requests
    assert all(url.startswith(f"{server.url}club/rules/") for url in answers)


def test_the_chosen_scheme_holds_on_the_next_page(visit):
    page = visit("index.html", color_scheme="dark")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    page.get_by_label("Switch between light and dark").click()
    page.get_by_role("link", name="Credits").last.click()
    page.wait_for_url("**/credits.html")
    expect(page.locator("html")).to_have_css("color-scheme", "light")


@pytest.mark.parametrize("scripts", [True, False])
def test_the_menu_opens_on_a_phone(visit, scripts):
    page = visit("thunder-alley/glossary.html", java_script_enabled=scripts)
    link = page.locator("#__menu").get_by_role("link", name="Wear and Events")
    expect(link).to_be_hidden()
    page.locator("header .menu-button" if scripts else ".menu-label").click()
    link.click()
    page.wait_for_url("**/wear-and-events.html")


@pytest.mark.parametrize("game", GAMES)
def test_the_quick_reference_prints_on_one_page(visit, content, game):
    page = visit(f"{game}/quick-reference.html", color_scheme="dark")
    for paper in ("A4", "Letter"):
        with pdfplumber.open(BytesIO(page.pdf(format=paper))) as pdf:
            (sheet,) = pdf.pages
            text = sheet.extract_text()
        assert all(section.title in text for section in content.game(game).quick_reference)
        assert "Find a ruling" not in text


def test_the_race_cards_table_does_not_scroll_sideways(visit):
    table = visit("thunder-alley/cards.html").get_by_role("region", name="Race cards")
    assert table.evaluate("box => box.scrollWidth <= box.clientWidth")
