"""Reading the site on a phone, in the middle of a race."""

import re

import pytest
from playwright.sync_api import expect

from tests.site.reading import GAMES, html_of, search

UNCOVERED = """(part) => {
  const { left, top, bottom } = part.getBoundingClientRect();
  return [top + 2, bottom - 2].every((y) => part.contains(document.elementFromPoint(left + 12, y)));
}"""


@pytest.mark.parametrize("width", [640, 844])
@pytest.mark.parametrize("address", ["rules.html#bump", "examples/early-rain.html"])
def test_held_sideways_the_buttons_and_the_words_stay_in_sight(visit, address, width):
    page = visit(f"thunder-alley/{address}", viewport={"width": width, "height": 340})
    figure = page.locator("#bump figure, .walk figure")
    for _ in range(4):
        said = figure.locator(".said").text_content()
        figure.locator(".next").click()
        expect(figure.locator(".said")).not_to_have_text(said)
        assert all(figure.locator(part).evaluate(UNCOVERED) for part in (".next", ".said"))
        expect(figure.locator(".diagram")).to_be_in_viewport(ratio=0.9)


def test_hidden_examples_stay_hidden_and_a_reload_keeps_the_place(visit):
    page = visit("thunder-alley/rules.html")
    page.get_by_label("Show the examples").uncheck()
    page.locator("#bump").evaluate("rule => rule.scrollIntoView()")
    page.wait_for_timeout(200)
    page.reload()
    expect(page.locator("#bump h3")).to_be_in_viewport()
    page.goto(page.url.replace("rules", "faq"))
    expect(page.get_by_label("Show the examples")).not_to_be_checked()
    assert page.locator("figure.example:visible").count() == 0
    page.get_by_label("Show the examples").check()
    expect(page.locator("figure.example").first).to_be_visible()


@pytest.mark.parametrize("close", [lambda page: page.go_back(), lambda page: page.keyboard.press("Escape")])
def test_back_closes_the_search_and_only_then_leaves_the_page(visit, close):
    page = visit("thunder-alley/glossary.html")
    page.goto(page.url.replace("glossary", "cards"))
    for query in ("bump", "pit stop"):
        search(page, query)
        close(page)
        expect(page.locator(".results")).to_be_hidden()
        page.wait_for_function("history.state.beforeSearch")
        assert page.url.endswith("cards.html")
    page.go_back()
    assert page.url.endswith("glossary.html")


def test_an_events_example_follows_its_card(visit, content):
    for event in content.game("thunder-alley").events[:3]:
        page = visit(f"thunder-alley/events/{event.id}.html")
        assert page.locator("figure.example").bounding_box()["y"] < 1100


@pytest.mark.parametrize("game", GAMES)
def test_no_example_opens_on_a_refusal(site, game):
    pages = [html_of(site, path.relative_to(site)) for path in (site / game).rglob("*.html")]
    openings = [said for page in pages for said in re.findall('<p class="said">(.*)', page)]
    assert len(openings) > 300
    assert [said for said in openings if "Refused" in said] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_lessons_picture_is_whole_or_says_that_there_is_more(visit, game):
    page, cut = visit(f"{game}/how-to-play.html"), []
    for picture in page.locator("a.enlarge").all():
        is_cut = picture.evaluate("view => view.scrollWidth > view.clientWidth")
        assert picture.get_by_text("Swipe").is_visible() == is_cut
        cut += [picture.locator("img").get_attribute("alt")] if is_cut else []
    assert cut == ["The track"]


@pytest.mark.parametrize("opener", ["#lesson-track + section a.enlarge", ".example .zoom"])
def test_a_lessons_picture_can_be_enlarged(visit, opener):
    page = visit("thunder-alley/how-to-play.html")
    page.locator(opener).first.click()
    picture = page.locator("dialog .view > *")
    first = picture.bounding_box()["width"]
    page.get_by_label("Zoom in").click()
    assert 2 * 360 < first < picture.bounding_box()["width"]
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    assert page.url.endswith("how-to-play.html")
