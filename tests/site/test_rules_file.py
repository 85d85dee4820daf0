"""A game's rules in one file, opened far from the site."""

import os
import shutil
from io import BytesIO

import pytest
from bs4 import BeautifulSoup
from PIL import Image
from playwright.sync_api import expect

from generator.notes import noting
from generator.website.rules_file import MOST_BYTES, packed
from tests.site.reading import GAMES, search


def file_of(site, game):
    return site / "downloads" / game / f"{game}-rules.html"


@pytest.mark.parametrize("name", GAMES)
def test_it_has_the_rules_questions_terms_and_cards_and_needs_no_other_file(site, content, name):
    game, data = content.game(name), file_of(site, name).read_bytes()
    page = BeautifulSoup(data, "html.parser")
    ids, text = [each["id"] for each in page.select("[id]")], page.article.get_text()
    assert len(data) <= 3_000_000
    assert len(set(ids)) == len(ids)
    assert set(game.rules) <= set(ids)
    cards = [*getattr(game, "cards", ()), *getattr(game, "events", ()), *getattr(game, "weathers", ())]
    wanted = [*(each.question for each in game.faq), *(each.term for each in game.glossary)]
    assert [words for words in (*wanted, *(card.name for card in cards)) if words not in text] == []
    assert {link["href"] for link in page.select("[href]")} <= {f"#{each}" for each in ids}
    assert all(each["src"].startswith("data:") for each in page.select("[src]"))


def test_its_search_leads_within_it(visit, site, tmp_path):
    shutil.copy(file_of(site, "thunder-alley"), tmp_path / "sent.html")
    page = visit("sent.html", tmp_path)
    for query, place in (("bump", "#bump"), ("slingshot", "#cards_slingshot_")):
        search(page, query)
        page.locator(".md-search-result__link").first.click()
        expect(page.locator(f"{place} h3")).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_a_designers_reads_without_scripts(visit, harbour, tmp_path):
    shutil.copy(file_of(harbour(), "harbour"), tmp_path / "sent.html")
    page = visit("sent.html", tmp_path, java_script_enabled=False)
    expect(page.locator("input[type=search]")).to_be_hidden()
    page.locator("#top_").get_by_role("link", name="Cargo").click()
    expect(page.locator(":target img").first).to_be_in_viewport()


def test_a_users_words_stay_text(visit, harbour):
    site = harbour("title: Harbour", 'title: "</script><b id=x>&<!--"')
    page = visit("downloads/harbour/harbour-rules.html", site)
    search(page, "pearls")
    assert page.locator("h1").first.text_content() == "</script><b id=x>&<!--"
    assert page.locator("#x").count() == 0


@pytest.mark.parametrize(("count", "kept"), [(60, True), (900, False)])
def test_pictures_shrink_and_then_go_to_keep_it_small(count, kept):
    Image.frombytes("RGB", (300, 300), os.urandom(270_000)).save(noise := BytesIO(), "WEBP")
    with noting() as notes:
        data = packed(b'<img src="/card.webp" alt="Tea">' * count, lambda _: noise.getvalue(), "rules.html")
        assert bool(list(notes)) != kept
    assert len(data) <= MOST_BYTES
    assert data.count(b"<img") == (count if kept else 0)
    assert data.count(b"Tea") >= count
