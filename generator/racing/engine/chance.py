"""Seeded draws. Each depends only on the seed and its number, so a race that is taken back draws alike.

`random` is of no use here: it has no such jump, and the browser takes seconds to load it.
"""

from __future__ import annotations

from collections.abc import Sequence

_WORD = 0xFFFFFFFF


def drawn(weights: Sequence[int], seed: int, number: int) -> int:
    """The index that comes up in a race's draw of this number."""
    key = _mixed(_mixed(seed >> 32) ^ seed)
    lot = _mixed(_mixed(number + 1) ^ key) * sum(weights) >> 32
    index = 0
    while lot >= weights[index]:
        lot -= weights[index]
        index += 1
    return index


def _mixed(value: int) -> int:
    """32 bits, each of which depends on all of the lowest 32 given (MurmurHash3's last stage)."""
    value = (value + 0x9E3779B9) & _WORD
    value = (value ^ value >> 16) * 0x85EBCA6B & _WORD
    value = (value ^ value >> 13) * 0xC2B2AE35 & _WORD
    return value ^ value >> 16
