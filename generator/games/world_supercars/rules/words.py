"""Turns of phrase for traces and refusals."""

from __future__ import annotations

from collections.abc import Iterable

STOCKS = {"tyres": "Tyres", "brakes": "Brakes", "engine": "Engine"}


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" + ("" if count == 1 else "s")


def listed(items: Iterable[object], last: str = "and") -> str:
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def spent(points: int, kind: str, stock: int) -> str:
    """A payment and what it leaves: "2 Tyre points (5 - 2 = 3 left)"."""
    return f"{counted(points, kind + ' point')} ({stock} - {points} = {stock - points} left)"
