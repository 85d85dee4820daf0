"""What the built site says."""

import re

import pytest

from tests.site.reading import GAMES, html_of, section, words_in


@pytest.fixture(params=GAMES)
def game(request, content):
    return content.game(request.param)


def test_each_rule_has_its_number_authority_readings_and_example(site, game):
    html = html_of(site, f"{game.id}/rules.html")
    for rule in game.rules.values():
        shown = section(html, rule.id)
        assert f"{game.rule_numbers[rule.id]} {rule.title}" in words_in(shown)
        assert f'href="#{rule.id}"' in shown
        assert f'class="badge {rule.authority}"' in shown
        assert shown.count('<div class="reading') == len(rule.readings)
        assert all(reading.option in shown for reading in rule.readings if reading.option)
        assert (f'href="examples/{rule.example}.html"' in shown) == bool(rule.example)


def test_each_answer_has_its_rules_their_authority_and_its_proof(site, game):
    html = html_of(site, f"{game.id}/faq.html")
    for question in game.faq:
        shown = section(html, question.id)
        assert question.question in words_in(shown)
        if question.id in ("playing-time", "green-arrows", "yellow-arrows", "diamonds"):
            continue  # no ruling
        assert all(f'href="rules.html#{rule}"' in shown for rule in question.rules)
        assert f'class="badge {game.rules[question.rules[0]].authority}"' in shown
        assert f'href="examples/{question.example}.html"' in shown


def test_one_page_has_every_house_ruling_and_no_other(site, game):
    headings = re.findall(rf'<h3><a href="{game.id}/rules.html#([^"]+)"', html_of(site, "house-rulings.html"))
    assert headings == [rule.id for rule in game.rules.values() if rule.authority == "house"]


def test_each_printed_thing_is_listed_and_has_a_page_with_its_picture(site, game):
    pages = game.kind.pages(game)
    for kind, about in pages.kinds.items():
        for thing in (topic.thing for topic in about.topics):
            path = pages.href(kind, thing.id).removeprefix("/")
            html = html_of(site, path)
            assert words_in(re.search("<h1>.*</h1>", html)[0]) == thing.name
            assert '<a class="printed"' in html
            assert all(f"rules.html#{rule}" in html for rule in getattr(thing, "rules", ()))
            assert path.removeprefix(f"{game.id}/") in html_of(site, f"{game.id}/{about.listed_on}.html")


def test_every_scenario_is_listed_with_its_result(site, game):
    rows = re.findall(
        r'<li><a href="examples/(.+?)\.html">.*badge (\w+)', html_of(site, f"{game.id}/examples.html")
    )
    assert dict(rows) == dict.fromkeys(game.scenarios, "holds")


def test_wear_and_events_is_complete(site, content):
    game = content.game("thunder-alley")
    html = html_of(site, "thunder-alley/wear-and-events.html")
    assert [words_in(heading) for heading in re.findall("<h2.*</h2>", html)] == [
        "The 8 markers",
        "Penalties",
        "Six and out",
        "How to read an Event card",
        "Which car is hit",
        "Flags",
        "All 26 events",
    ]
    assert all(f'href="wear/{wear.id}.html"' in html for wear in game.wear)
    assert "MP lost000345Out" in words_in(html)
    for event in game.events:
        questions = [question.id for question in game.faq if event.id in question.about]
        assert questions, f"no question is about {event.name}"
        assert re.findall(r'href="faq.html#([^"]+)"', section(html, f"event_{event.id}")) == questions


def test_the_rules_that_wear_and_events_quotes_all_exist(content):
    game = content.game("thunder-alley")
    template = (game.kind.pages(game).templates / "wear-and-events.html").read_text(encoding="utf-8")
    quoted = {
        rule for ids in re.findall(r"quote\(\[(.*)\]\)", template) for rule in re.findall(r"[\w-]+", ids)
    }
    assert len(quoted) > 10
    assert quoted <= game.rules.keys()


def test_the_downloads_are_the_kits(built, site, game):
    assert f'href="downloads/{game.id}/kit.pdf"' in html_of(site, "downloads.html")
    assert (site / "downloads" / game.id / "kit.pdf").read_bytes() == (
        built / "print" / game.id / "kit.pdf"
    ).read_bytes()
    for circuit in game.circuits:
        assert (site / "downloads" / game.id / "circuits" / f"{circuit}.pdf").is_file()
        assert f"-circuit-{circuit}-full-letter.pdf" in html_of(site, f"{game.id}/circuits/{circuit}.html")


def test_no_page_or_style_names_another_server_or_the_root(site):
    for path in [*site.rglob("*.html"), *site.rglob("*.css")]:
        found = re.findall(
            r"""(?:(?:href|src)="|url\(["']?)(?:https?:|/)""", path.read_text(encoding="utf-8")
        )
        assert not found, path
