"""The search, in the browser and from file://."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from playwright.sync_api import expect

from generator.jobs.outputs import site_of
from tests.site.reading import html_of, search
from tests.site.score_search import misses, ranker, read_questions

REGRESSION_SET = Path(__file__).with_name("regression-set.yaml")


def test_the_regression_set_still_finds_its_rules(browser, site, content):
    questions = read_questions(REGRESSION_SET, content)
    with ranker(browser, html_of(site, "search/search_index.js")) as page:
        for from_home, among, share in ((False, 3, 0.95), (True, 3, 0.9), (False, 1, 0.75)):
            missed = misses(page, questions, from_home=from_home, among=among)
            assert len(missed) <= (1 - share) * len(questions), missed


def test_every_rule_has_ways_to_ask_for_it_and_no_way_is_for_a_lost_rule(content):
    for game in content.games:
        assert game.asked.keys() == game.rules.keys()


def test_ways_to_ask_for_a_rule_that_a_variant_drops_are_left_out(content):
    game = content.game("thunder-alley")
    game = replace(game, asked={"dropped": "Where is the xylophone?", "bump": "May I nudge?\nOr tap. Or not"})
    site = site_of(replace(content, games=(replace(game, verdicts={}),)), kits=False)
    docs = json.loads(site.read("search/search_index.json"))["docs"]
    asked = [entry["asked"] for entry in docs if entry["kind"] == "rule" and entry["asked"]]
    assert asked == [["May I nudge?", "Or tap.", "Or not"]]


@pytest.mark.parametrize(
    ("start", "firsts"),
    [
        (
            "index.html",
            {
                "53": "cards/top-gear.html",
                "card #53": "cards/top-gear.html",
                "TOP GEAR": "cards/top-gear.html",
                "rubbin is racin": "cards/rubbin-is-racin.html",
                "blown engine": "events/blown-engine.html",
                "event 5": "events/collision.html",
                "event card no 5": "events/collision.html",
                "5": "cards/teamwork.html",
                "what are the green arrows": "faq.html#green-arrows",
                "what are the diamonds on the track": "faq.html#diamonds",
                "how long does a game take": "faq.html#playing-time",
                "what is the yellow line": "rules.html#apron",
                "what is the 1 in a bracket on the board": "thunder-alley/rules.html#grid",
                "download": "/downloads.html",
                "house rules": "/house-rulings.html",
                "How many cards do I get?": "rules.html#hands",
                "can I slow down after I've shown my speed": "rules.html#late-braking",
            },
        ),
        (
            "world-supercars/cars.html",
            {
                "collision": "world-supercars/rules.html#collision",
                "red circle with 80": "rules.html#corner-limit",
                "yellow box on the track": "rules.html#crossover-zone",
                "53": "cards/top-gear.html",
                "top gear": "cards/top-gear.html",
                "print": "world-supercars/print.html",
                "who goes first": "world-supercars/rules.html#move-order",
            },
        ),
        (
            "thunder-alley/teams.html",
            {
                "collision": "events/collision.html",
                "slipstream": "rules.html#draft",
                "two of us crossed the line in the same turn who won": "thunder-alley/rules.html#finish",
            },
        ),
    ],
)
def test_what_comes_first(visit, start, firsts):
    page = visit(start)
    found = {query: search(page, query)[0] for query in firsts}
    assert {query: link for query, link in found.items() if not link.endswith(firsts[query])} == {}


@pytest.mark.parametrize("start", ["index.html", "thunder-alley/rules.html", "thunder-alley/rules.html#bump"])
def test_back_returns_to_the_results(visit, start):
    page = visit(start)
    links = search(page, "what is a bump")
    page.locator(".md-search-result__link").first.click()
    page.wait_for_url("**/rules.html#bump")
    expect(page.locator(".results")).to_be_hidden()
    page.go_back()
    expect(page.get_by_label("Search the rules")).to_have_value("what is a bump")
    expect(page.locator(".md-search-result__link").first).to_be_visible()
    assert page.locator(".md-search-result__link").evaluate_all("all => all.map(link => link.href)") == links


def test_ways_of_writing_one_thing_find_the_same(visit):
    page = visit("world-supercars/rules.html")
    for forms in [
        ("out of tyres", "OUT OF TIRE", "out of tires?"),
        ("slipstream", "slip stream", "slip-streaming", "slipstraem", "slipstr"),
        ("pit stop", "pitstop", "pit-stops"),
        ("100 mph pit", "one hundred mph pits", "a hundred mph pit", "100mph pit"),
        ("2 corners", "two corners"),
    ]:
        assert len({search(page, form)[0] for form in forms}) == 1, forms


@pytest.mark.parametrize(
    ("start", "query"), [("world-supercars/faq.html", "grid"), ("thunder-alley/faq.html", "supercars grid")]
)
def test_the_open_game_comes_first_unless_another_is_named(visit, start, query):
    assert search(visit(start), query)[0].endswith("world-supercars/rules.html#grid")


def test_a_button_keeps_to_one_game(visit):
    page = visit("index.html")
    search(page, "spin")
    page.get_by_role("button", name="World Supercars").click()
    links = search(page, "spin out")
    assert links
    assert all("/world-supercars/" in link for link in links)


def test_a_rule_is_reached_by_its_number_and_the_keyboard(visit, content):
    page = visit("thunder-alley/faq.html")
    page.keyboard.press("/")
    page.keyboard.type(content.game("thunder-alley").rule_numbers["bump"])
    page.keyboard.press("Enter")
    page.wait_for_url("**/thunder-alley/rules.html#bump")


def test_a_query_that_finds_nothing_says_so(visit):
    page = visit("index.html")
    for query in ("xylophone", "the", "(*[\\", "constructor", "x" * 5000):
        assert search(page, query) == []
        assert "Nothing found" in page.get_by_role("status").text_content()
