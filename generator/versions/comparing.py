"""What differs between two versions of a game."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from generator.model.versions import RecordedPart, RecordedPiece, RecordedRule, Version

_NO_PART = RecordedPart(name="")


@dataclass(frozen=True, kw_only=True)
class PieceChange:
    part: str  # its id
    part_name: str
    key: str  # in the newer version, unless it is removed
    old: RecordedPiece | None
    new: RecordedPiece | None
    has_new_layout: bool = False

    @property
    def piece(self) -> RecordedPiece:
        piece = self.new or self.old
        assert piece
        return piece

    @property
    def has_new_picture(self) -> bool:
        return bool(self.old and self.new and self.old.pictures != self.new.pictures)

    @property
    def is_replaced(self) -> bool:
        """Whether no old copy can stay in the game."""
        if not (self.old and self.new):
            return True
        return self.old.cells != self.new.cells or self.has_new_picture or self.has_new_layout

    @property
    def to_print(self) -> int:
        return self._beyond(self.new, self.old)

    @property
    def to_take_out(self) -> int:
        return self._beyond(self.old, self.new)

    def _beyond(self, one: RecordedPiece | None, other: RecordedPiece | None) -> int:
        kept = other.copies if other and not self.is_replaced else 0
        return max(one.copies - kept, 0) if one else 0


@dataclass(frozen=True)
class RuleChange:
    id: str
    old: RecordedRule | None
    new: RecordedRule | None


@dataclass(frozen=True)
class Changes:
    old: Version
    new: Version
    pieces: list[PieceChange]
    rules: list[RuleChange]
    boards: list[str]  # the ids of those that are new or changed

    def dice(self) -> dict[str, tuple[int, int]]:
        """By part: how many whole dice to take out, and to print."""
        found = {}
        for name in self.new.parts | self.old.parts:
            before, now = (each.parts.get(name, _NO_PART).dice for each in (self.old, self.new))
            is_changed = any(
                each.part == name and (each.to_print or each.to_take_out) for each in self.pieces
            )
            kept = 0 if is_changed else min(before, now)
            if before > kept or now > kept:
                found[name] = (before - kept, now - kept)
        return found

    def __bool__(self) -> bool:
        return bool(self.pieces or self.rules or self.boards or self.dice())


def changes(old: Version, new: Version) -> Changes:
    pieces = [
        change
        for name in new.parts | old.parts
        for change in _pieces(name, old.parts.get(name, _NO_PART), new.parts.get(name, _NO_PART))
    ]
    rules = [RuleChange(name, old.rules.get(name), new.rules.get(name)) for name in new.rules | old.rules]
    boards = [name for name, digest in new.boards.items() if old.boards.get(name) != digest]
    return Changes(old, new, pieces, [each for each in rules if each.old != each.new], boards)


def history(versions: tuple[Version, ...], now: Version) -> list[Changes]:
    """Each version's, the newest first. Before them come any changes that no version has yet."""
    *released, since = (changes(*pair) for pair in pairwise((*versions, now)))
    return [*([since] if since else []), *reversed(released)]


def _pieces(part: str, before: RecordedPart, now: RecordedPart) -> Iterator[PieceChange]:
    """A piece that is made as an old one was is that one, even if a new row has taken its key."""
    left, partners = dict(before.pieces), dict[str, RecordedPiece]()
    ways: tuple[Callable[[str, RecordedPiece], object], ...] = (
        lambda key, piece: (key, piece.cells, piece.pictures),
        lambda _, piece: (piece.cells, piece.pictures),
        lambda key, _: key,
    )
    for way in ways:
        waiting: dict[object, list[str]] = {}
        for key, piece in left.items():
            waiting.setdefault(way(key, piece), []).append(key)
        for key, piece in now.pieces.items():
            if key not in partners and (keys := waiting.get(way(key, piece))):
                partners[key] = left.pop(keys.pop(0))
    pairs = [(key, partners.get(key), piece) for key, piece in now.pieces.items()]
    for key, old, new in (*pairs, *((key, piece, None) for key, piece in left.items())):
        change = PieceChange(
            part=part,
            part_name=now.name or before.name,
            key=key,
            old=old,
            new=new,
            has_new_layout=bool(old and new) and before.layout != now.layout,
        )
        if change.to_print or change.to_take_out or (old and new and old.words != new.words):
            yield change
