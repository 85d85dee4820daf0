"""What a drawing says, and where; and the circuits to try."""

from math import hypot
from pathlib import Path

from generator.drawing.shapes import IDENTITY, Group, Text, Use
from tests.making import read_circuit

FLYOVER = Path(__file__).with_name("flyover.yaml")


def subject(content, name):
    """A circuit's game, plan and graph."""
    if name == "flyover":
        return (content.game("world-supercars"), *read_circuit(FLYOVER))
    game = next(game for game in content.games if name in game.circuits)
    return game, game.plans[name], game.circuits[name]


def placed(shapes, matrix=IDENTITY):
    """Every simple shape, with the matrix that places it."""
    a, b, c, d, e, f = matrix
    for shape in shapes:
        if isinstance(shape, Group | Use):
            g, h, i, j, x, y = shape.matrix
            inner = (
                a * g + c * h,
                b * g + d * h,
                a * i + c * j,
                b * i + d * j,
                a * x + c * y + e,
                b * x + d * y + f,
            )
            yield from placed(shape.shapes if isinstance(shape, Group) else shape.drawing.shapes, inner)
        else:
            yield shape, matrix


def words(shapes):
    """Each line of text, where its anchor lands, and the size that it prints at."""
    return [
        (shape.text, (a * shape.x + c * shape.y + e, b * shape.x + d * shape.y + f), shape.size * hypot(a, b))
        for shape, (a, b, c, d, e, f) in placed(shapes)
        if isinstance(shape, Text)
    ]


def texts(drawing):
    return [text for text, _, _ in words(drawing.shapes)]


def inside(point, outline):
    x, y = point
    edges = zip(outline, [*outline[1:], outline[0]], strict=True)
    return (
        sum(
            (y1 > y) != (y2 > y) and x < x1 + (y - y1) * (x2 - x1) / (y2 - y1) for (x1, y1), (x2, y2) in edges
        )
        % 2
        == 1
    )
