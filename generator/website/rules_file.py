"""A game's rules in one HTML file, to pass round in a chat: the site's own pages, less the examples."""

from __future__ import annotations

import posixpath
import re
from base64 import b64encode
from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import replace
from functools import cache
from html import unescape
from io import BytesIO

from markupsafe import Markup, escape
from PIL import Image

from generator.layout.site_links import page_url, short_address, url_of
from generator.notes import note
from generator.website.frames import Files
from generator.website.game_context import GameContext
from generator.website.game_pages import SubjectKind
from generator.website.pages import Pages, SitePage
from generator.website.pictures import webp
from generator.website.search import game_entries

MOST_BYTES = 3_000_000
_PAGES = ("rules", "quick-reference", "faq", "glossary")
_PICTURE_SIDES = (None, 480, 240, 120, 0)  # in pixels, tried in turn until the file is small enough
_TYPES = {".svg": "image/svg+xml", ".webp": "image/webp", ".woff2": "font/woff2", ".png": "image/png"}

# Quotation marks in content are escaped, so these find only real attributes.
_ID = re.compile(r' id="([^"]*)"')
_LINK = re.compile(r' href="([/#][^"]*)"')
_IMAGE = re.compile(r'<img( [^>]*?)?src="/([^"]*)" alt="([^"]*)"([^>]*)>')
_ASSET = re.compile(r'<(style|script) data-file="([^"]*)">')
_SHEET = re.compile(r'<link rel="stylesheet" href="([^"]*)"')
_FONT = re.compile(r"url\(([^()]+\.woff2)\)")


def draft(pages: Pages, guide: GameContext, theme: Files, synonyms: tuple[tuple[str, ...], ...]) -> bytes:
    """With its links settled. It only names its pictures, styles and scripts, which `packed` puts in."""
    game, brief = guide.game, copy(guide)
    brief.examples, brief.is_brief = None, True
    parts = {page.path: pages.from_root(replace(page, guide=brief)) for page in _pages(pages, guide)}
    anchors: dict[str, str] = {}  # by address on the site
    for path, html in parts.items():
        anchors[path] = _anchor(path, "")
        anchors |= {f"{path}#{name}": _anchor(path, name) for name in _ID.findall(html)}
    # The file has the cards that a page such as "Wear and Events" lists.
    lists = {}
    for kind, subjects in guide.subjects.items():
        if subjects and subjects[0].href[1:] in parts:
            lists[kind] = (_plural(guide, subjects[0].kind), [each.href[1:] for each in subjects])
            anchors.setdefault(guide.href("page", subjects[0].kind.listed_on)[1:], f"list_{kind}")

    def settled(path: str) -> Markup:
        def link(found: re.Match[str]) -> str:
            address = path + found[1] if found[1].startswith("#") else found[1][1:]
            if address in anchors:
                return f' href="#{anchors[address]}"'
            return f' href="{escape(url_of(game.site_url, unescape(address)))}"' if game.site_url else ""

        html = _LINK.sub(link, _ID.sub(lambda found: f' id="{_anchor(path, found[1])}"', parts[path]))
        return Markup(html)

    docs = []
    for entry in game_entries(guide):
        places = {key: anchors.get(str(entry[key])) for key in ("location", "under") if key in entry}
        # An example is not here, but its words still lead to its rule.
        if places["location"] or (entry["kind"] == "example" and places.get("under")):
            docs.append(entry | {key: f"#{place or entry[key]}" for key, place in places.items()})
    paths = {name: guide.href("page", name)[1:] for name in _PAGES}
    values: dict[str, object] = {
        "sections": {name: settled(path) for name, path in paths.items() if path in parts},
        "lists": {
            kind: (name, {anchors[path]: settled(path) for path in listed})
            for kind, (name, listed) in lists.items()
        },
        "index": {"docs": docs, "games": {game.id: game.title}, "synonyms": synonyms},
        "sheets": _SHEET.findall(theme["index.html"].decode()),
        "own_style": Markup(
            "".join(re.findall("<style>.*?</style>", theme[f"{game.id}/index.html"].decode()))
        ),
        "site": page_url(game),
        "address": short_address(page_url(game)),
        "language": guide.site.words.language,
    }
    return pages.from_root(SitePage("", ["game/rules-file"], game.title, guide, values=values)).encode()


def packed(drafted: bytes, read: Callable[[str], bytes], name: str) -> bytes:
    """Where this one would be too large, pictures shrink, and then go with the fonts."""

    for side in _PICTURE_SIDES:
        html = _with_assets(drafted.decode(), read, fonts=side != 0)
        data = _with_pictures(html, read, side).encode()
        if len(data) <= MOST_BYTES:
            break
    if len(data) > MOST_BYTES:
        note(f"{name} is over 3 MB, even without its pictures", "some chat programs may refuse it")
    elif side == 0:
        note(f"{name} has no pictures, since they would take it over 3 MB", "the site has them all")
    return data


def _pages(pages: Pages, guide: GameContext) -> Iterator[SitePage]:
    yield from (pages.all[guide.href("page", name)[1:]] for name in _PAGES if name in guide.pages)
    for subjects in guide.subjects.values():
        # A board's map is no use at this size.
        yield from (
            pages.all[each.href[1:]] for each in subjects if each.kind.search and not each.topic.picture
        )


def _plural(guide: GameContext, kind: SubjectKind) -> str:
    """The title of the part that pictures such things. A game's own parts are named in the plural already."""
    is_own = not kind.parts or any(part.id == kind.parts[0] for part in guide.game.parts)
    return kind.name if is_own else guide.kit.words.get(kind.parts[0], kind.name)


def _anchor(path: str, name: str) -> str:
    """A rule's is as on the site. No id holds an underscore, so no other can be the same as one."""
    page = path.partition("/")[2].removesuffix(".html").replace("/", "_")
    return name if page == "rules" and name else f"{page}_{name}"


def _with_assets(html: str, read: Callable[[str], bytes], *, fonts: bool) -> str:
    def asset(found: re.Match[str]) -> str:
        def font(named: re.Match[str]) -> str:
            path = posixpath.join(posixpath.dirname(found[2]), named[1])
            return f"url({_data(path, read(path) if fonts else b'')})"

        text = _FONT.sub(font, read(found[2]).decode())
        return f"<{found[1]}>" + re.sub("(?i)<(?=/script|/style|!--)", r"<\\", text)

    return _ASSET.sub(asset, html)


def _with_pictures(html: str, read: Callable[[str], bytes], side: int | None) -> str:
    @cache
    def source(path: str) -> str:
        data = read(path)
        if side and not path.endswith(".svg"):
            with Image.open(BytesIO(data)) as image:
                image.thumbnail((side, side))
                return _data(".webp", webp(image))
        return _data(path, data)

    def picture(found: re.Match[str]) -> str:
        if side == 0:
            return found[3]
        return f'<img{found[1] or " "}src="{source(unescape(found[2]))}" alt="{found[3]}"{found[4]}>'

    return _IMAGE.sub(picture, html)


def _data(path: str, data: bytes) -> str:
    return f"data:{_TYPES.get(path[path.rfind('.') :], 'image/jpeg')};base64,{b64encode(data).decode()}"
