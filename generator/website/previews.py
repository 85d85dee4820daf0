"""What other programs read of the site: each page's link preview, and the sitemap."""

from __future__ import annotations

import posixpath
import re
from collections.abc import Iterable
from html import unescape
from textwrap import shorten

from markupsafe import escape

from generator.layout.site_links import url_of
from generator.website.pictures import Picture

NOT_FOUND = "404.html"
_LONGEST_SUMMARY = 200
_TITLE = re.compile(r"<title>(.*?)</title>", re.S)
_DESCRIPTION = re.compile(r'<meta name="description" content="([^"]*)">')
_LEAD = re.compile(r'<(p|div) class="lead">(.*?)</\1>', re.S)
_MARK_UP = re.compile(r'<img [^>]*?alt="([^"]*)"[^>]*>|<[^>]*>')


def lead_of(html: str) -> str:
    """The words that a page opens with."""
    lead = _LEAD.search(html)
    return unescape(_MARK_UP.sub(r"\1", re.sub(r"</(p|li)>", " ", lead[2]))) if lead else ""


def with_preview(page: str, path: str, summary: str, picture: Picture, site_url: str) -> str:
    """With no summary, it has the site's. Most chat programs show a picture only by its whole address."""
    head, end, body = page.partition("</head>")
    title, usual = _TITLE.search(head), _DESCRIPTION.search(head)
    summary = shorten(
        summary.strip() or unescape(usual[1] if usual else ""), _LONGEST_SUMMARY, placeholder=" …"
    )
    nearby = posixpath.relpath(picture.src, posixpath.dirname(f"/{path}"))
    facts = {
        "type": "website",
        "title": unescape(title[1]) if title else "",
        "description": summary,
        "image": url_of(site_url, picture.src) if site_url else nearby,
        "image:width": picture.width,
        "image:height": picture.height,
        "image:alt": picture.alt,
    }
    card = "summary_large_image" if picture.width > 1.5 * picture.height else "summary"
    tags = [f'<meta name="description" content="{escape(summary)}">']
    tags += [f'<meta property="og:{name}" content="{escape(value)}">' for name, value in facts.items()]
    tags.append(f'<meta name="twitter:card" content="{card}">')
    if path == NOT_FOUND:
        tags.append('<meta name="robots" content="noindex">')
    elif site_url:
        url = escape(url_of(site_url, path))
        tags += [f'<meta property="og:url" content="{url}">', f'<link rel="canonical" href="{url}">']
    return "\n".join([_DESCRIPTION.sub("", head).rstrip(), *tags, end]) + body


def sitemap(site_url: str, paths: Iterable[str]) -> bytes:
    """Without dates, so that the same content makes the same site."""
    pages = (
        path for path in paths if path.endswith(".html") and not path.startswith(("downloads/", NOT_FOUND))
    )
    lines = (
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
        *(f"<url><loc>{escape(url_of(site_url, path))}</loc></url>" for path in sorted(pages)),
        "</urlset>\n",
    )
    return "\n".join(lines).encode()
