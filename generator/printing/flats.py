"""Parts as they lie on paper: a die as its net and stickers, and a stand-up unfolded."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from generator.components.part import Component, Part
from generator.loading.fixed_words import FixedWords


def flat_parts(part: Part, words: FixedWords) -> list[Part]:
    """The part itself, unless it is put together. A die comes whole, whichever of its faces are left."""
    if not (part.kind.is_assembled and part.components):
        return [part]
    by_label: dict[str, list[Component]] = {}
    for label, component in _flats(part):
        by_label.setdefault(label, []).append(component)
    return [
        replace(
            part,
            id=f"{part.id}-{label}" if label else part.id,
            title=words(label, name=part.title) if label else part.title,
            components=tuple(components),
        )
        for label, components in by_label.items()
    ]


def _flats(part: Part) -> Iterator[tuple[str, Component]]:
    pieces = [(each, [each.front, each.back or each.front]) for each in part.components]
    if faces := [face.front for face in part.faces]:
        pieces = [(Component(id=part.id, name=part.title, front=faces[0], copies=part.copies), faces)]
    for piece, sides in pieces:
        for number, (drawing, label) in enumerate(part.kind.flats(sides, piece.name, part.colour)):
            name = f"{piece.id}-{label}-{number}" if label else f"{piece.id}-to-fold"
            yield label, replace(piece, id=name, front=drawing, back=None)
