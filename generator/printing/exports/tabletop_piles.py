"""Which pieces lie together on a virtual table: in one deck, in one bag, or as the board."""

from __future__ import annotations

from collections.abc import Sequence

from generator.components.part import Component, Part

_FEW_BACKS = 8


def by_back(components: Sequence[Component]) -> list[list[Component]]:
    """A pile for each kind of back; or just one, if the backs are answers, nearly all different."""
    piles: dict[object, list[Component]] = {}
    for each in components:
        piles.setdefault(each.back, []).append(each)
    count = sum(each.copies for each in components)
    are_kinds = count > len(piles) if len(piles) <= _FEW_BACKS else len(components) >= 2 * len(piles)
    return list(piles.values()) if are_kinds else [list(components)]


def hidden_piles(components: Sequence[Component]) -> list[list[Component]]:
    """The tokens that are drawn unseen: a pile for each back that several designs share."""
    piles = by_back(components)
    return [
        pile for pile in piles if len(pile) > 1 and pile[0].back and len({each.back for each in pile}) == 1
    ]


def pile_name(part: Part, pile: Sequence[Component]) -> str:
    label, *others = {each.back_label for each in pile}
    return (
        f"{part.title}: {label}" if label and not others and len(pile) < len(part.components) else part.title
    )


def board_among(parts: Sequence[Part]) -> Part | None:
    """The largest sheet of which there is only one."""
    lone = (part for part in parts if part.kind.is_sheet and part.count == 1 and not part.shared_by)
    return max(
        lone, key=lambda part: part.components[0].front.width * part.components[0].front.height, default=None
    )
