"""Keeps the summaries that a format 1 variant worded for itself, when the shipped ones were free text."""

from __future__ import annotations

import json
from pathlib import Path

from generator.loading.merging import items_of, name_of, with_keys
from generator.loading.nodes import Items, Pairs
from generator.model.languages import is_english
from generator.model.names import fold

# By game and key: the sections that format 1 lacked. Its translations neither word nor remove them.
_NEW_SECTIONS = Path(__file__).with_name("new-sections.json")


def with_own_summaries(content: Pairs) -> Pairs:
    sections: dict[str, dict[str, list[str]]] = json.loads(_NEW_SECTIONS.read_bytes())
    game = next((name for name in sections if fold(name) == fold(content.text("extends"))), None)
    if game is None:
        return content
    if any(name_of(each, "text") for each in items_of(content.get("movements"))) and not content.get("aids"):
        # The lean aid then prints these texts, as it did.
        content = with_keys(content, aids=with_keys(Pairs(content.origin, []), movement=""))
    if is_english(content.text("language") or "en"):
        return content
    for key, titles in sections[game].items():
        if own := items_of(content.get(fold(key))):
            worded = {fold(name_of(each, "title")) for each in own}
            blank = Pairs(content.origin, [])
            gone = [
                with_keys(blank, title=each, remove="true") for each in titles if fold(each) not in worded
            ]
            content = with_keys(content, **{fold(key): Items(own[0].origin, [*own, *gone])})
    return content
