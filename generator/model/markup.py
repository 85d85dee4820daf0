"""Inline mark-up, the same on cards, in the rulebook and on the site.

`[tires]` is an icon, where one has that name. `[rule:bump]` is a link, as are `card:`, `event:`, `model:`,
`option:` and `faq:`. `[=costs.bump]` is a value from the game's data, filled in as content loads. A backslash
before any of these keeps it as typed, and so is everything else.
"""

from __future__ import annotations

import re
from collections.abc import Container
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

from generator.model.names import slug

LINK_KINDS = ("rule", "card", "event", "model", "option", "faq")
LONGEST_ID = 60  # of those that are made from names
PICTURE_PATH = r"[^\[\]:=\n]{1,200}\.(?:png|jpe?g|webp|gif|svg|PNG|JPE?G|WEBP|WebP|GIF|SVG)"
TAG = re.compile(rf"(\\?)\[(?:({'|'.join(LINK_KINDS)}):|(=))?([\w.-]{{1,80}}|{PICTURE_PATH})\]")
NAMED_LINK = re.compile(rf"(\\?)\[({'|'.join(LINK_KINDS)}):([^\[\]]{{1,200}})\]")
_STEP = r"([0-9]{1,2})[.)] +(?=\S)"


@dataclass(frozen=True)
class Span:
    kind: Literal["text", "icon", "link"]
    value: str  # the text, the icon's name, or the id linked to
    target: str = ""  # a link's kind


@dataclass(frozen=True)
class Block:
    kind: Literal["paragraph", "item", "step"]
    text: str  # a step's starts with its number and a blank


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


def blocks(text: str) -> tuple[Block, ...]:
    """A rule's text as paragraphs, parted by empty lines, items that start with "- ", and numbered steps."""
    # A wrapped sentence can start a line with a figure too, so steps must count 1, 2.
    has_steps = ("1", "2") in pairwise(re.findall(f"(?m)^{_STEP}", text.strip()))
    found = []
    starts = r"- |[0-9]{1,2}[.)] +\S" if has_steps else "- "
    for part in re.split(rf"\n\s*\n|\n(?={starts})", text.strip()):
        words = " ".join(part.split())
        if words.startswith("- "):
            found.append(Block("item", words[2:]))
        elif words:
            found.append(Block("step" if has_steps and re.match(_STEP, words) else "paragraph", words))
    return tuple(found)
