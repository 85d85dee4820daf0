"""The site of someone's own content, with every sign of mark-up in its words and an example that fails."""

import re
from dataclasses import replace

import pytest

from generator.jobs.outputs import site_of
from generator.website.build import run_mkdocs, write_site
from tests.site.reading import html_of, search, words_in

pytestmark = pytest.mark.slow

SIGNS = '<i>zq</i> **a** _b_ `c` [d](e) {{ 7*7 }} {% x %} {#y} &amp; " href="/f" </script> \\n --- żółć'


def signed(things, *fields):
    return tuple(
        replace(thing, **dict.fromkeys(fields, SIGNS)) if index == 0 else thing
        for index, thing in enumerate(things)
    )


def with_signs(game):
    chapter = replace(
        game.chapters[0], title=SIGNS, rules=signed(game.chapters[0].rules, "title", "text", "source")
    )
    return replace(
        game,
        title=f"Alley {SIGNS[:23]}",
        tagline=SIGNS,
        credit=SIGNS,
        published_as=f"1 {SIGNS}",
        costs=replace(game.costs, sideways_shove=1),
        chapters=(chapter, *game.chapters[1:]),
        faq=signed(game.faq, "question", "answer"),
        glossary=signed(game.glossary, "term", "text"),
        lessons=signed(game.lessons, "title", "text"),
        quick_reference=signed(game.quick_reference, "title", "text"),
        options=signed(game.options, "name", "text"),
        cards=signed(game.cards, "text"),
        scenarios={name: replace(each, title=SIGNS, note=SIGNS) for name, each in game.scenarios.items()},
    )


def bare(game):
    """Only the rules, a scenario with no steps, and one whose cars share a space."""
    chapters = tuple(
        replace(chapter, rules=tuple(replace(rule, example=None) for rule in chapter.rules))
        for chapter in game.chapters
    )
    still = replace(game.scenarios["slipstream"], id="still", steps=(), rules=(), expect=None)
    car = next(iter(still.cars.values()))
    scenarios = {"still": still, "unusable": replace(still, id="unusable", cars={"one": car, "two": car})}
    return replace(
        game, chapters=chapters, faq=(), glossary=(), lessons=(), quick_reference=(), scenarios=scenarios
    )


@pytest.fixture(scope="module")
def variant(content, tmp_path_factory):
    changed = replace(
        content,
        games=(
            with_signs(replace(content.game("thunder-alley"), season_files=())),
            bare(content.game("world-supercars")),
        ),
        synonyms=(),
    )
    folder = tmp_path_factory.mktemp("variant")
    site = site_of(changed, kits=False)
    site.theme = run_mkdocs(site.outline)
    write_site(site, folder)
    return folder


def test_no_sign_becomes_mark_up_on_any_page(variant):
    for path in variant.rglob("*.html"):
        html = path.read_text(encoding="utf-8")
        assert not re.search('<i>zq|<strong>a|href="[^"]*/f"', html, re.IGNORECASE), path


@pytest.mark.parametrize(
    ("page", "times"),
    [
        ("rules", 5),
        ("faq", 2),
        ("glossary", 2),
        ("how-to-play", 2),
        ("quick-reference", 2),
        ("index", 2),
        ("cards", 1),
    ],
)
def test_signs_come_out_as_typed(variant, page, times):
    assert words_in(html_of(variant, f"thunder-alley/{page}.html")).count(SIGNS) >= times


def test_signs_stay_text_in_the_title_the_menu_and_the_search(variant, visit):
    page = visit("thunder-alley/examples/bump.html", folder=variant)
    assert page.title() == f"{SIGNS} · Alley {SIGNS[:23]} · Pitboard"
    assert page.locator("#__menu summary").first.text_content() == f"Alley {SIGNS[:23]}"
    search(page, "1.1")
    result = page.locator(".md-search-result__link").first
    assert result.locator("strong").text_content() == f"1.1 {SIGNS}"
    assert result.locator("p").text_content() == SIGNS
    assert page.locator("i", has_text="zq").count() == 0


@pytest.mark.parametrize(
    "page", ["thunder-alley/examples/sideways-shove.html", "world-supercars/examples/unusable.html"]
)
def test_a_failing_example_says_so_and_why(variant, page):
    html = html_of(variant, page)
    assert 'class="badge fails"' in html
    assert 'class="failure"' in html


def test_without_kits_nothing_is_offered_that_is_not_there(variant):
    assert ".pdf" not in html_of(variant, "downloads.html")
