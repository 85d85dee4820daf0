"""Links between pages: made relative, so that the site works anywhere, and checked once it is built."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterator
from functools import lru_cache
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit

from generator.model.problems import InputError, Origin, Problem
from generator.output import files_in

# Quotation marks in content are escaped, so these find only real attributes.
_FROM_ROOT = re.compile(r'( (?:href|src|data-src)=")/([^"#]*)')
# One pattern for all would have no fixed start, and be five times slower to search for.
_LINKS = [re.compile(rf' {key}="(?<!<base href=")(?!data:)([^"]*)"') for key in ("href", "src", "data-src")]
_ANCHOR = re.compile(r' id="([^"]*)"')


class DeadLinkError(InputError):
    """A page links to a file or an anchor that is not there."""


def relative_links(html: str, page: str) -> str:
    """Templates write links from the site's root, as "/credits.html". This leads them from the page."""
    folder = posixpath.dirname(page)

    def shorten(link: re.Match[str]) -> str:
        on_this_page = link[2] == page and html[link.end()] == "#"
        return link[1] + ("" if on_this_page else _route(link[2], folder))

    return _FROM_ROOT.sub(shorten, html)


@lru_cache(maxsize=4096)
def _route(path: str, folder: str) -> str:
    return posixpath.relpath(f"/{path}", f"/{folder}")


def check_links(folder: Path) -> None:
    files = files_in(folder)
    anchors: dict[str, set[str]] = {}
    links: dict[str, list[str]] = {}
    for page in sorted(name for name in files if name.endswith(".html")):
        html = (folder / page).read_text(encoding="utf-8")
        anchors[page] = set(_ANCHOR.findall(html))
        links[page] = list(dict.fromkeys(link for pattern in _LINKS for link in pattern.findall(html)))
    problems = [
        Problem(Origin(page), f"the link '{link}' {fault}")
        for page in links
        for link in links[page]
        for fault in _faults(link, page, files, anchors)
    ]
    if problems:
        raise DeadLinkError(problems)


def _faults(link: str, page: str, files: set[str], anchors: dict[str, set[str]]) -> Iterator[str]:
    target = _target(link, posixpath.dirname(page))
    if target is None:
        return
    path, anchor = target[0] or page, target[1]
    if path not in files:
        yield "leads to no file of the site"
    # The desk reads settings such as "example=..." from the fragment.
    elif anchor and "=" not in anchor and anchor not in anchors.get(path, ()):
        yield f"leads to no anchor on {path}"


@lru_cache(maxsize=4096)
def _target(link: str, folder: str) -> tuple[str, str] | None:
    """The file ("" for the page itself) and the anchor, or None for a link that leaves the site."""
    url = urlsplit(unescape(link))
    if url.scheme or url.netloc:
        return None
    path = url.path and posixpath.normpath(posixpath.join(folder, unquote(url.path)))
    return path, unquote(url.fragment)
