"""Inline mark-up, the same on cards, in the rulebook and on the site.

`[tires]` is an icon, where one has that name. `[rule:bump]` is a link, as are `card:`, `event:`, `model:`,
`option:` and `faq:`. `[=costs.bump]` is a value from the game's data, filled in as content loads. A backslash
before any of these keeps it as typed, and so is everything else.
"""

from __future__ import annotations

import re
from collections.abc import Container
from dataclasses import dataclass
from typing import Literal

LINK_KINDS = ("rule", "card", "event", "model", "option", "faq")
PICTURE_PATH = r"[^\[\]:=\n]{1,200}\.(?:png|jpe?g|svg|PNG|JPE?G|SVG)"
TAG = re.compile(rf"(\\?)\[(?:({'|'.join(LINK_KINDS)}):|(=))?([\w.-]{{1,80}}|{PICTURE_PATH})\]")


@dataclass(frozen=True)
class Span:
    kind: Literal["text", "icon", "link"]
    value: str  # the text, the icon's name, or the id linked to
    target: str = ""  # a link's kind


@dataclass(frozen=True)
class Block:
    kind: Literal["paragraph", "item"]
    text: str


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


def blocks(text: str) -> tuple[Block, ...]:
    """A rule's text as paragraphs, parted by empty lines, and list items, which start with "- "."""
    found = []
    for part in re.split(r"\n\s*\n|\n(?=- )", text.strip()):
        words = " ".join(part.split())
        if words:
            found.append(Block("item", words[2:]) if words.startswith("- ") else Block("paragraph", words))
    return tuple(found)
