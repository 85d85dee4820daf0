"""A game's versions, as its page of changes and its pieces' pages tell them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property

from markupsafe import Markup

from generator.model.names import slug
from generator.model.versions import INTRODUCTION, RecordedPiece
from generator.printing.sections import Kit
from generator.versions.comparing import Changes, PieceChange, RuleChange, history
from generator.versions.recording import as_it_stands
from generator.website.game_pages import GamePages

_CONTEXT = 8  # words
Row = tuple[str, Markup, Markup]  # a heading, the old words and the new


@dataclass(frozen=True)
class Entry:
    """A piece or a rule that a version changed."""

    name: str
    href: str  # empty if it is gone
    marks: list[str]  # the keys of the site's words
    rows: list[Row]


class History:
    def __init__(self, site: GamePages, kit: Kit, with_icons: Callable[[str], Markup]) -> None:
        self._site, self._kit, self._words, self._with_icons = site, kit, site.words, with_icons

    @cached_property
    def versions(self) -> list[Changes]:
        versions = self._kit.game.versions
        return history(versions, as_it_stands(self._kit)) if versions else []

    def parts(self, changes: Changes) -> dict[str, list[Entry]]:
        """By the part's name. Copies that differ only in their numbers are told once."""
        found: dict[str, list[Entry]] = {}
        for change in changes.pieces:
            entries = found.setdefault(change.part_name, [])
            if (entry := self._piece(change)) not in entries[-1:]:
                entries.append(entry)
        for name in changes.dice():
            before, now = (each.parts.get(name) for each in (changes.old, changes.new))
            if before and now and before.dice != now.dice:
                row = self._row(self._words["copies"], str(before.dice), str(now.dice))
                found.setdefault(now.name, []).append(Entry(now.name, "", [], [row]))
        if boards := [name for name in changes.boards if name in self._kit.boards]:
            found[self._kit.words["board"]] = [
                Entry(
                    self._kit.boards[name],
                    "",
                    _marks(changes.old.boards.get(name), name) or ["change-layout"],
                    [],
                )
                for name in boards
            ]
        return found

    def rule(self, change: RuleChange) -> Entry:
        """Only its lines that differ."""
        old, new = change.old, change.new
        marks, rows = _marks(old, new), []
        if old and new:
            marks += ["change-picture"] * (old.pictures != new.pictures)
            if old.title != new.title:
                rows.append(self._row(self._words["change-name"], old.title, new.title))
        before, now = (each.text.splitlines() if each else [] for each in (old, new))
        rows += [
            self._row("", "\n".join(before[start:end]), "\n".join(now[new_start:new_end]))
            for verb, start, end, new_start, new_end in _differences(before, now)
            if verb != "equal"
        ]
        if change.id == INTRODUCTION:
            href = self._site.href("rules", "") if new and self._kit.game.chapters else ""
            return Entry(self._words["change-introduction"], href, marks, rows)
        href = self._site.href("rule", change.id) if change.id in self._kit.game.rules else ""
        return Entry(next(each.title for each in (new, old) if each), href, marks, rows)

    def of(self, href: str) -> list[tuple[Changes, Entry]]:
        """What each version changed in the piece that has this page."""
        return self._by_page.get(href, [])

    @cached_property
    def _by_page(self) -> dict[str, list[tuple[Changes, Entry]]]:
        found: dict[str, list[tuple[Changes, Entry]]] = {}
        for changes in self.versions:
            for entry in (each for entries in self.parts(changes).values() for each in entries):
                told = found.setdefault(entry.href, [])
                if "change-new" not in entry.marks and (entry.marks or entry.rows):
                    told.append((changes, entry))
        return found

    @cached_property
    def _today(self) -> dict[tuple[str, str], RecordedPiece]:
        parts = self.versions[0].new.parts
        return {(name, key): piece for name, part in parts.items() for key, piece in part.pieces.items()}

    @cached_property
    def _public(self) -> dict[str, set[str]]:
        """By part: a column that has been made private since stays out of older versions too."""
        game = self._kit.game
        return {part.id: {"Text", "Back", *game.pieces_of(part)[0].headings} for part in game.parts}

    def _piece(self, change: PieceChange) -> Entry:
        marks = _marks(change.old, change.new)
        marks += ["change-picture"] * change.has_new_picture + ["change-layout"] * change.has_new_layout
        rows = list(self._rows(change))
        if change.is_replaced and not (marks or rows):
            marks.append("change-other")
        today = self._today.get((change.part, change.key)) if change.new else None
        page = today and (today.subject or slug(today.name))
        kinds = [kind for kind in self._site.kinds.values() if change.part in kind.parts]
        kind = next((kind for kind in kinds if any(each.thing.id == page for each in kind.topics)), None)
        return Entry(change.piece.name, self._site.href(kind.id, page) if kind and page else "", marks, rows)

    def _rows(self, change: PieceChange) -> Iterator[Row]:
        old, new = change.old, change.new
        if old and new and old.name != new.name:
            yield self._row(self._words["change-name"], old.name, new.name)
        before, now = old.words if old else {}, new.words if new else {}
        is_gone = change.part not in self.versions[0].new.parts
        public = () if is_gone else self._public.get(change.part, before | now)
        for heading in before | now:
            if before.get(heading) != now.get(heading) and heading in public:
                shown = (
                    self._words.get(f"change-{heading.lower()}") if heading in ("Text", "Back") else heading
                )
                yield self._row(shown, before.get(heading, ""), now.get(heading, ""))
        counts = [str(each.copies) if each else "" for each in (old, new)]
        if counts[0] != counts[1]:
            yield self._row(self._words["copies"], *counts)

    def _row(self, heading: str, old: str, new: str) -> Row:
        """With the words that differ marked."""
        before, now = (re.findall(r"\S+|\n", text) for text in (old, new))
        sides = list[Markup](), list[Markup]()
        for verb, start, end, new_start, new_end in _differences(before, now):
            stretches = before[start:end], now[new_start:new_end]
            for side, words, tag in zip(sides, stretches, ("del", "ins"), strict=True):
                if verb == "equal":
                    goes_on = end < len(before) or new_end < len(now)
                    words = _near(words, after_change=start > 0, before_change=goes_on)
                if html := self._with_icons(" ".join(words)).replace("\n", Markup("<br>")):
                    is_marked = verb != "equal" and old and new
                    side.append(Markup(f"<{tag}>{html}</{tag}>") if is_marked else html)
        return heading[:1].upper() + heading[1:], Markup(" ").join(sides[0]), Markup(" ").join(sides[1])


def _differences(before: list[str], now: list[str]) -> Sequence[tuple[str, int, int, int, int]]:
    return SequenceMatcher(None, before, now, autojunk=False).get_opcodes()


def _marks(old: object, new: object) -> list[str]:
    return [] if old and new else ["change-new" if new else "change-removed"]


def _near(same: list[str], *, after_change: bool, before_change: bool) -> list[str]:
    """Of a long stretch that has not changed, only the words beside a change."""
    if len(same) <= 3 * _CONTEXT:
        return same
    return [*same[:_CONTEXT] * after_change, "…", *same[-_CONTEXT:] * before_change]
