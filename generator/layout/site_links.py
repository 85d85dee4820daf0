"""The way from paper to a game's site: a QR code, with its address beside it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import quote, unquote

from generator.art.theme import INK, SMALLEST_TYPE
from generator.drawing.box import Box
from generator.drawing.fonts import font_for, lacking
from generator.drawing.qr import qr_code
from generator.drawing.shapes import PT, Shape, centred
from generator.drawing.text import Setting, label, width
from generator.layout.label_fitting import label_line
from generator.loading.fixed_words import words_of
from generator.model.game import Game
from generator.model.site_url import site_root

_CAPTION = Setting(size=10.5, smallest=SMALLEST_TYPE, font="display-italic", fill=INK, align="end")
_ADDRESS = Setting(size=8.5, font="condensed", fill=INK)
_SAFE = "/:%~[]+,=@"
_MODULE = 0.38  # mm: the least that is safe on any home printer


def url_of(root: str, path: str) -> str:
    """`path` is from the site's root."""
    return quote(site_root(root), safe=_SAFE) + quote(path.lstrip("/"), safe="/#")


def short_address(url: str) -> str:
    """As a person reads and types it."""
    return unquote(url).partition("://")[2].removesuffix("index.html").rstrip("/").replace(" ", "%20")


def page_url(game: Game, page: str = "index") -> str:
    """That of one of the game's pages, or nothing for a game with no address."""
    return url_of(game.site_url, f"{game.id}/{page}.html") if game.site_url else ""


def link_depth(game: Game, *pages: str, usual: float) -> float:
    """The side of the code: the usual one, or more for a long address. 0 for a game with no address."""
    if not game.site_url:
        return 0
    return max(usual, qr_code(page_url(game, _page(game, pages))).width * _MODULE)


def site_link(game: Game, *pages: str, box: Box, heading: float = 0) -> Iterator[Shape]:
    """To the first of these pages that the site has, or else the overview. The code is at the right.

    `heading` is the depth of the caller's own, which then stands in place of the caption."""
    page, words = _page(game, pages), words_of(game, "kit")
    url = page_url(game, page)
    room, square = box.split_right(box.height, gap=0.5)
    yield centred(qr_code(url), *square.middle, square.width)
    address = short_address(url)
    if lacking(address, font_for(address, _ADDRESS.font)):
        address = quote(address, safe=_SAFE)
    for size in (_ADDRESS.size, 7.75, SMALLEST_TYPE):
        setting = replace(_ADDRESS, size=size, align="end")
        lines = _broken(address, room.width, setting)
        if (heading or 4) + len(lines) * size * PT * 1.15 <= box.height and (
            len(lines) == 1 or size < _ADDRESS.size
        ):
            break
    step = setting.size * PT * 1.15
    y = box.y + heading if heading else box.middle[1] - len(lines) * step / 2 + 1.1
    if not heading:
        yield label_line(room.right, y, words[f"scan-{page}"], _CAPTION, room.width)
    yield from (label(room.right, y + 0.4 + n * step, line, setting) for n, line in enumerate(lines, 1))


def _page(game: Game, pages: tuple[str, ...]) -> str:
    has = {"rules": game.chapters, "how-to-play": game.lessons, "quick-reference": game.quick_reference}
    return next((page for page in pages if has[page]), "index")


def _broken(address: str, room: float, setting: Setting) -> list[str]:
    """After a slash where it can be, and never with a hyphen, which a reader would type."""
    lines = [""]
    for letter in address:
        if width(lines[-1] + letter, setting.font, setting.size) > room:
            start, slash, rest = lines[-1].rpartition("/")
            lines[-1:] = [start + slash, rest] if slash else [rest, ""]
        lines[-1] += letter
    return lines
