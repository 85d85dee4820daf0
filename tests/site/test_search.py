"""The search, in the browser and from file://."""

from pathlib import Path

import pytest
import yaml

from tests.site.reading import search

QUERIES = yaml.safe_load(Path(__file__).with_name("queries.yaml").read_text(encoding="utf-8"))


def misses(page, queries):
    """From the home page, where nothing says which game is meant."""
    found = {}
    for game, answers in queries.items():
        for query, rules in answers.items():
            first = search(page, query)[:3]
            if not any(
                link.endswith(f"/{game}/rules.html#{rule}") for link in first for rule in rules.split()
            ):
                found[query] = [link.rpartition("/")[2] for link in first]
    return found


def test_players_words_find_the_rule_in_the_first_three(visit):
    assert misses(visit("index.html"), QUERIES["tuning"]) == {}


def test_most_queries_that_it_was_not_tuned_on_do_too(visit):
    missed = misses(visit("index.html"), QUERIES["unseen"])
    assert len(missed) <= 0.15 * sum(map(len, QUERIES["unseen"].values())), missed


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
