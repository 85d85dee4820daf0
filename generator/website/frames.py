"""The frame round each page, which MkDocs makes once for all the pages that share it.

MkDocs is given a stub for each page of the menu, and one for each folder of cards, examples and the like.
So it never reads a user's words, and need not run again when a card changes.
"""

from __future__ import annotations

import json
from dataclasses import dataclass

from markupsafe import escape

from generator.website.pages import Nav, Pages, SitePage
from generator.website.previews import NOT_FOUND
from generator.website.styles import own_colours, own_fonts
from generator.website.wording import unfilled

Files = dict[str, bytes]  # by path from the site's root
_TITLE, _HTML = "@title@", "<!-- the page -->"


@dataclass(frozen=True)
class Outline:
    stubs: dict[str, str]  # by path in MkDocs' docs folder
    nav: Nav
    has_desk: bool
    words: dict[str, dict[str, str]]  # by game, and under "" those of the shared pages
    is_translated: bool


def outline(pages: Pages) -> Outline:
    titles = pages.words.listed(guide.game.title for guide in pages.guides)
    flavour = pages.lead.flavour
    what = f"description-{flavour}" if flavour else "description"
    shared = {
        "title": _TITLE,
        "html": _HTML,
        "description": escape(pages.words(what, games=titles)),
        "brand": pages.only_game.title if pages.only_game else "",
    }
    stubs = {}
    for frame, page in {page.frame: page for page in pages.all.values()}.items():
        matter: dict[str, object] = dict(shared)
        looks_like = page.guide or pages.lead
        matter["plain"] = not looks_like.flavour
        if not looks_like.flavour:
            matter["colours"] = own_colours(looks_like.branding.accent)
        if page.guide or len(pages.guides) == 1:
            matter["fonts"] = own_fonts(looks_like.branding.fonts)
        if frame == NOT_FOUND:
            matter["not_found"] = True
        if guide := page.guide:
            matter |= {"game": guide.game.id, "game_title": guide.game.title, "pages": list(guide.pages)}
            matter["under"] = guide.href("page", page.under)[1:]
        # JSON is YAML too.
        stubs[f"{frame.removesuffix('.html')}.md"] = f"---\n{json.dumps(matter, ensure_ascii=False)}\n---\n"
    words = {"": unfilled(pages.words)} | {
        guide.game.id: unfilled(guide.site.words) for guide in pages.guides
    }
    has_desk = any(guide.has_desk for guide in pages.guides)
    return Outline(stubs, pages.navigation(), has_desk, words, pages.words.is_translated)


def framed(page: SitePage, html: str, theme: Files, language: str) -> bytes:
    before, _, after = theme[page.frame].decode().rpartition(_HTML)
    before = before.replace(page.frame, page.path).replace(_TITLE, escape(page.title), 1)
    before = before.replace('<html lang="en"', f'<html lang="{language}"', 1)
    return f"{before}{html}{after}".encode()
