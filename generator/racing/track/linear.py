"""Small systems of linear equations."""

from __future__ import annotations


def solve(matrix: list[list[float]], wanted: list[float], damping: float) -> list[float]:
    """For a symmetric matrix of sums of squares. `damping` joins its diagonal, so that it may be singular."""
    rows = [[*row, value] for row, value in zip(matrix, wanted, strict=True)]
    for at, pivot in enumerate(rows):
        scale = max(pivot[at], 0) + damping
        pivot[at:] = [value / scale for value in pivot[at:]]
        for row in rows[at + 1 :]:
            if factor := row[at]:
                row[at:] = [value - factor * by for value, by in zip(row[at:], pivot[at:], strict=True)]
    answer: list[float] = []
    for at in reversed(range(len(rows))):
        answer.insert(
            0, rows[at][-1] - sum(a * b for a, b in zip(rows[at][at + 1 : -1], answer, strict=True))
        )
    return answer
