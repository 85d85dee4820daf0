"""Reads built pages, and uses the search as a player does."""

import re
from html import unescape

GAMES = ("thunder-alley", "world-supercars")


def html_of(site, path):
    return (site / path).read_text(encoding="utf-8")


def words_in(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


def section(html, anchor):
    return re.search(rf'<section [^>]*id="{anchor}">.*?</section>', html, re.DOTALL)[0]


def search(page, query):
    """The addresses of the results, best first."""
    page.get_by_label("Search the rules").fill(query)
    page.wait_for_function(
        "query => document.querySelector('.results ol').dataset.query === query", arg=query
    )
    return page.locator(".md-search-result__link").evaluate_all("links => links.map(link => link.href)")
