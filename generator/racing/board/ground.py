"""Which ground beside the road is still free."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from math import ceil, cos, dist, radians, sin
from operator import and_

from PIL import Image, ImageDraw

from generator.drawing.bounds import Bounds, bounds_of
from generator.drawing.shapes import Point

_COARSE = 3  # mm


class Ground:
    """A map of what is taken, at a pixel to the millimetre. All outside its bounds is taken."""

    def __init__(self, bounds: Bounds) -> None:
        self.bounds = bounds
        self._map = Image.new("1", (ceil(bounds.width), ceil(bounds.height)))
        self._pen = ImageDraw.Draw(self._map)

    def copy(self) -> Ground:
        other = Ground(self.bounds)
        other._map.paste(self._map)
        return other

    def take(self, outline: Sequence[Point]) -> None:
        self._pen.polygon(self._pixels(outline), fill=1)

    def fence(self, outlines: Iterable[Sequence[Point]]) -> None:
        """Take all that lies outside these outlines."""
        outside = Image.new("1", self._map.size, 1)
        for outline in outlines:
            ImageDraw.Draw(outside).polygon(self._pixels(outline), fill=0)
        self._map.paste(1, mask=outside)

    def _pixels(self, outline: Sequence[Point]) -> list[Point]:
        return [(x - self.bounds.left, y - self.bounds.top) for x, y in outline]

    def is_free(self, outline: Sequence[Point]) -> bool:
        box, limits = bounds_of(outline), self.bounds
        if (
            box.left < limits.left
            or box.top < limits.top
            or box.right > limits.right
            or box.bottom > limits.bottom
        ):
            return False
        left, top = int(box.left - limits.left), int(box.top - limits.top)
        near = self._map.crop((left, top, ceil(box.right - limits.left), ceil(box.bottom - limits.top)))
        if near.getbbox() is None:
            return True
        shape = Image.new("1", near.size)
        points = [(x - limits.left - left, y - limits.top - top) for x, y in outline]
        ImageDraw.Draw(shape).polygon(points, fill=1)
        return Image.composite(near, shape, shape).getbbox() is None

    def is_open(self, point: Point) -> bool:
        """Whether one point is free: a quick test before a slower one."""
        x, y = int(point[0] - self.bounds.left), int(point[1] - self.bounds.top)
        return 0 <= x < self._map.width and 0 <= y < self._map.height and not self._map.getpixel((x, y))

    def nearest(
        self, point: Point, length: float, height: float, joins: Iterable[Sequence[Point]] = ()
    ) -> Point | None:
        """The middle of the nearest free, level rectangle of this size that none of these outlines cuts."""
        taken = self._map.convert("L")
        for outline in joins:
            ImageDraw.Draw(taken).polygon(self._pixels(outline), outline=255)
        # Each line of a coarser map is one number, so that a rectangle is tested in all places at once.
        coarse = taken.reduce(_COARSE).point(lambda level: 0 if level else 255, "1")
        data, stride = coarse.tobytes(), ceil(coarse.width / 8)
        free = [int.from_bytes(data[y * stride : (y + 1) * stride]) for y in range(coarse.height)]
        across, down = ceil(length / _COARSE), ceil(height / _COARSE)
        for step in _doublings(across):
            free = [line & line << step for line in free]
        for step in _doublings(down):
            free = list(map(and_, free, free[step:]))
        past = max(ceil((point[0] - self.bounds.left) / _COARSE - across / 2), 0)  # the first place beyond it
        centres = (
            (self.bounds.left + (x + across / 2) * _COARSE, self.bounds.top + (y + down / 2) * _COARSE)
            for y, fitting in enumerate(free)
            if fitting
            for bits in [f"{fitting:0{stride * 8}b}"]
            for x in (bits.rfind("1", 0, past), bits.find("1", past))
            if x >= 0
        )
        return min(centres, key=partial(dist, point), default=None)

    def claim(self, outline: Sequence[Point]) -> bool:
        """Take this ground if it is free."""
        if free := self.is_free(outline):
            self.take(outline)
        return free


def _doublings(length: int) -> Iterator[int]:
    """The steps by which a run of one grows to this length, each at most doubling it."""
    run = 1
    while step := max(min(run, length - run), 0):
        yield step
        run += step


def footprint(centre: Point, length: float, depth: float, angle: float = 0) -> tuple[Point, ...]:
    x, y = cos(radians(angle)) / 2, sin(radians(angle)) / 2
    corners = ((-length, -depth), (length, -depth), (length, depth), (-length, depth))
    return tuple((centre[0] + u * x - v * y, centre[1] + u * y + v * x) for u, v in corners)


def disc(centre: Point, radius: float) -> tuple[Point, ...]:
    angles = map(radians, range(0, 360, 45))
    return tuple((centre[0] + radius * cos(angle), centre[1] + radius * sin(angle)) for angle in angles)
