"""A road that is drawn as a filled shape, and not as a stroked line."""

from __future__ import annotations

from generator.racing.track.importing.curves import (
    Curve,
    area,
    extent,
    length,
    looped,
    percentile,
    resampled,
    unit,
)

_POINTS = 600
_WIDEST = 0.08  # of its extent


def middle_line(shape: Curve) -> list[complex] | None:
    """The line from end to end of a thin band of even width. None for any other shape."""
    around = length(looped(shape))
    if not around or not 0 < (width := 2 * abs(area(shape)) / around) < _WIDEST * extent(shape):
        return None
    ring = resampled(looped(shape), _POINTS)
    reach = max(3, round(2 * width / around * _POINTS))

    def spread(at: int) -> float:
        """Least at an end, from which the outline leaves both ways side by side."""
        return sum(abs(ring[(at + step) % _POINTS] - ring[at - step]) for step in range(1, reach + 1))

    start = min(range(_POINTS), key=spread)
    ring = ring[start:] + ring[:start]
    end = min(range(_POINTS // 4, 3 * _POINTS // 4), key=spread)
    side, far_side = ring[1:end], resampled([*ring[end:], ring[0]], _POINTS)
    pairs = [(point, min(far_side, key=lambda other: abs(other - point))) for point in side]
    widths = [abs(other - point) for point, other in pairs]
    if percentile(widths, 0.9) > 1.5 * percentile(widths, 0.1):
        return None
    line = [(point + other) / 2 for point, other in pairs[reach // 2 : -(reach // 2)]]
    # The sides cannot be told apart at the very ends, so the line is carried straight on to them.
    first = line[0] + unit(line[0] - line[1]) * abs(ring[0] - line[0])
    return [first, *line, line[-1] + unit(line[-1] - line[-2]) * abs(ring[end] - line[-1])]
