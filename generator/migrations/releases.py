"""What earlier releases shipped, so that a folder copied from one is not taken for a variant.

`digests/` has a file for each, with a short digest of every figure, rule and scenario.
`python -m tests.formats` writes them.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from generator.loading.merging import items_of, name_of, rules_of, with_keys
from generator.loading.nodes import Items, Node, Pairs, Scalar
from generator.migrations.formats import is_format_1
from generator.model.names import fold
from generator.model.words import counted
from generator.notes import note
from generator.version import __version__

DIGESTS = Path(__file__).with_name("digests")
CORRECTED = "the ruling has been corrected since"
_UNRECORDED = ("1.0", "1.1")  # their `init` wrote no `copied-from`


@dataclass(frozen=True)
class Release:
    """What a folder was copied from. For a variant by `extends`, that is today's content."""

    game_id: str
    digests: tuple[frozenset[str], ...]  # of each earlier release that it may be; none for today's

    def had(self, *fact: object) -> bool:
        """Whether an earlier release had this thing, or had it with these figures."""
        return any(digest(self.game_id, *fact) in each for each in self.digests)

    def lacked(self, *fact: object) -> bool:
        return any(digest(self.game_id, *fact) not in each for each in self.digests)

    def excuse_for(self, scenario: Node) -> str:
        """Why a scenario that is not today's may fail, if it came with the folder."""
        return CORRECTED if any(digest(as_written(scenario)) in each for each in self.digests) else ""

    def brought_up_to_date(self, copy: Pairs, today: Pairs) -> Pairs:
        """The copy, with the rules and options that the referee has gained since.

        A whole new chapter stays out: it needs data and components that the folder lacks too.
        """
        chapters = list(items_of(copy.get("chapters")))
        places = {name_of(chapter): at for at, chapter in enumerate(chapters)}
        offered = [rule for chapter, rule in rules_of(today) if name_of(chapter) in places]
        rules = self._gained("rule", offered, [rule for _, rule in rules_of(copy)])
        options = self._gained("option", items_of(today.get("options")), items_of(copy.get("options")))
        if not rules_of(copy) or not (rules or options):
            return copy
        for chapter, rule in rules_of(today):
            if rule in rules and isinstance(home := chapters[places[name_of(chapter)]], Pairs):
                listed = [*items_of(home.get("rules")), with_keys(rule, proof="none", example="")]
                chapters[places[name_of(chapter)]] = with_keys(home, rules=Items(home.origin, listed))
        added = f"{counted(len(rules), 'rule')} and {counted(len(options), 'option')}"
        note(f"added {added} that Pitboard has gained since this folder was copied", origin=copy.origin)
        options = [*items_of(copy.get("options")), *options]
        return with_keys(copy, chapters=Items(copy.origin, chapters), options=Items(copy.origin, options))

    def _gained(self, kind: str, offered: Iterable[Node], copied: Iterable[Node]) -> list[Node]:
        held = {fold(name_of(each)) for each in copied}
        return [
            each for each in offered if fold(name_of(each)) not in held and self.lacked(kind, name_of(each))
        ]


def release_of(game_id: str, content: Pairs) -> Release:
    """Of the content as it was stored. Format 2 came with `copied-from`, so without it that is today's."""
    recorded = _series(content.text("copiedfrom"))
    unrecorded = _UNRECORDED if is_format_1(content) else ()
    releases = () if content.text("extends") else (recorded,) if recorded else unrecorded
    earlier = {path.stem for path in DIGESTS.glob("*.txt")} - {_series(__version__)}
    return Release(game_id, tuple(_digests(release) for release in releases if release in earlier))


def digest(*fact: object) -> str:
    return hashlib.sha256(json.dumps(fact, sort_keys=True).encode()).hexdigest()[:10]


def as_written(node: Node) -> object:
    """A document without its lines and layout."""
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Items):
        return [as_written(item) for item in node.items]
    return {name.text: as_written(value) for name, value in node.pairs}


def _series(version: str) -> str:
    """1.2 for 1.2.0: the content changes only between these."""
    return ".".join(version.split(".")[:2])


@cache
def _digests(release: str) -> frozenset[str]:
    return frozenset((DIGESTS / f"{release}.txt").read_text(encoding="ascii").split())
