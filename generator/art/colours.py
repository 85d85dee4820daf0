"""Tints and legible pairings for colours that come from content."""

from __future__ import annotations

from functools import cache

from generator.art.theme import INK, PAPER


def _channels(colour: str) -> tuple[int, ...]:
    return tuple(int(colour[start : start + 2], 16) for start in (1, 3, 5))


def mix(colour: str, other: str, share: float) -> str:
    """The colour with this share of the other stirred in."""
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def _luminance(colour: str) -> float:
    red, green, blue = (
        value / 3294.6 if value <= 10 else ((value / 255 + 0.055) / 1.055) ** 2.4
        for value in _channels(colour)
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: str, other: str) -> float:
    """The WCAG ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


@cache
def on(ground: str) -> str:
    """White where that reads on the ground at display sizes, and otherwise ink."""
    return PAPER if contrast(ground, PAPER) >= 3.3 else INK


def on_white(colour: str) -> str:
    """The colour, darkened until a thin line of it reads on paper."""
    while contrast(colour, PAPER) < 3:
        colour = mix(colour, INK, 0.08)
    return colour
