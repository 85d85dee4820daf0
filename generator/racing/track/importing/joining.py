"""Joining a file's lines end to end: maps cut a circuit at every junction and change of name."""

from __future__ import annotations

from collections.abc import Iterator

from generator.racing.track.importing.curves import Curve, Footprint, extent, length, unit

# Both are shares of the outline's extent.
_TOUCH = 0.01
_SAME_LINE = 0.004


def drawn_once(lines: list[Curve]) -> list[Curve]:
    """Without those that only retrace longer ones, as a road's edge and its centre line do."""
    size = _SAME_LINE * extent([point for line in lines for point in line])
    # Coarser for a scribble, so that the work stays bounded.
    ground, kept = Footprint(max(size, sum(map(length, lines)) / 100_000)), []
    for line in lines:
        if length(line) < 10 * size or ground.share_of(line) < 1:
            ground.add(line)
            kept.append(line)
    return kept


def joined(lines: list[Curve]) -> Iterator[Curve]:
    """The chains that the lines make, from the longest line on."""
    touch = _TOUCH * extent([point for line in lines for point in line])
    spare = [line for line in lines if abs(line[-1] - line[0]) > touch or length(line) < 10 * touch]
    yield from (line for line in lines if all(line is not other for other in spare))
    while spare:
        chain = list(spare.pop(0))
        for _ in range(2):
            while _extend(chain, spare, touch):
                pass
            chain.reverse()
        yield chain


def _extend(chain: list[complex], spare: list[Curve], touch: float) -> bool:
    """Add the piece that carries on most nearly straight, which leaves a pit lane or a link road aside."""
    end = chain[-1]
    way = unit(end - next(point for point in reversed(chain) if point != end))

    def misfit(piece: Curve) -> float:
        onward = unit(next(point for point in piece if point != piece[0]) - piece[0])
        return abs(onward - way) + 4 * abs(piece[0] - end) / touch

    options = [
        (at, line if side == 0 else line[::-1])
        for at, line in enumerate(spare)
        for side in (0, -1)
        if abs(line[side] - end) <= touch
    ]
    if not options or (abs(chain[0] - end) <= touch and length(chain) > 10 * touch):
        return False
    at, piece = min(options, key=lambda option: misfit(option[1]))
    chain += piece
    del spare[at]
    return True
