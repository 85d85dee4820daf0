"""Inline mark-up, the same on cards, in the rulebook and on the site.

`[tires]` is an icon, where one has that name. `[rule:bump]` is a link, as are `card:`, `event:`, `model:`,
`option:` and `faq:`. `[=costs.bump]` is a value from the game's data, filled in as content loads. A backslash
before any of these keeps it as typed, and so is everything else.
"""

from __future__ import annotations

import re
from collections.abc import Container
from dataclasses import dataclass, field
from typing import Literal

from generator.model.names import slug
from generator.model.pictures import PictureFile

LINK_KINDS = ("rule", "card", "event", "model", "option", "faq")
WEB_SCHEMES = ("http", "https", "mailto")
LONGEST_ID = 60  # of those that are made from names
PICTURE_PATH = r"[^\[\]:=\n]{1,200}\.(?:png|jpe?g|webp|gif|svg|PNG|JPE?G|WEBP|WebP|GIF|SVG)"
TAG = re.compile(rf"(\\?)\[(?:({'|'.join(LINK_KINDS)}):|(=))?([\w.-]{{1,80}}|{PICTURE_PATH})\]")
NAMED_LINK = re.compile(rf"(\\?)\[({'|'.join(LINK_KINDS)}):([^\[\]]{{1,200}})\]")


@dataclass(frozen=True)
class Span:
    """`tagged` is text whose icons and links are yet to be read."""

    kind: Literal["text", "tagged", "icon", "link", "break", "picture"]
    value: str  # the text, the icon's name, the id linked to, or a picture's caption
    target: str = ""  # a link's kind, or the piece that a picture shows
    bold: bool = False
    italic: bool = False
    code: bool = False
    href: str = ""  # where its words lead: an address, or a place such as "rule:sail"
    file: PictureFile | None = None
    caption: tuple[Span, ...] = ()
    row: int = field(default=0, compare=False)  # of the text that it is from, counted from 0


def names_as_ids(text: str) -> str:
    """`[card:Fly Agaric]` becomes `[card:fly-agaric]`."""

    def as_id(link: re.Match[str]) -> str:
        escaped, kind, name = link.groups()
        if escaped:
            return link[0] if TAG.fullmatch(link[0]) else link[0][1:]
        return f"[{kind}:{slug(name)[:LONGEST_ID].strip('-') or name}]"

    return NAMED_LINK.sub(as_id, text)


def spans(text: str, icons: Container[str]) -> tuple[Span, ...]:
    """One run of text as its words, icons and links."""
    found: list[Span] = []
    plain, position = "", 0
    for tag in TAG.finditer(text):
        escaped, target, is_value, name = tag.groups()
        if not (target or is_value or name.lower() in icons):
            continue
        plain += text[position : tag.start()]
        position = tag.end()
        if escaped or is_value:
            plain += tag[0].removeprefix("\\")
            continue
        found += [Span("text", plain)] if plain else []
        found.append(Span("link", name, target) if target else Span("icon", name.lower()))
        plain = ""
    plain += text[position:]
    return (*found, Span("text", plain)) if plain else tuple(found)
