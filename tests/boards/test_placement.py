"""Where tiles and pieces go, apart from any drawing or PDF."""

from dataclasses import replace
from functools import partial
from itertools import combinations
from math import dist
from random import Random

import pytest

from generator.art.pen import between, moved
from generator.drawing.bounds import Bounds, corners_of, middle_of, overlap
from generator.printing.tile_grid import fewest_tiles
from generator.racing.board.ground import Ground
from generator.racing.tiles.packing import pack
from tests.boards.reading import inside


def box(left, top, width, height):
    return Bounds(left=left, top=top, right=left + width, bottom=top + height)


def test_the_empty_middle_of_a_ring_gets_no_tile():
    ring = [box(0, 0, 290, 20), box(0, 270, 290, 20), box(0, 0, 20, 290), box(270, 0, 20, 290)]
    places = {(tile.column, tile.row) for tile in fewest_tiles(ring, [(100, 100)])}
    assert places == {(x, y) for x in range(3) for y in range(3)} - {(1, 1)}


def test_the_paper_is_turned_when_that_saves_pages():
    tiles = fewest_tiles([box(0, 0, 550, 150)], [(190, 280), (280, 190)])
    assert [tile.ground.width for tile in tiles] == pytest.approx([280, 280])


def test_the_grid_slides_so_that_no_seam_crosses_a_lone_box():
    # Flush left, flush right or centred, a seam would cross the middle box.
    boxes = [box(0, 0, 10, 10), box(270, 0, 60, 10), box(590, 0, 10, 10)]
    assert len(fewest_tiles(boxes, [(100, 100)])) == 3


@pytest.mark.parametrize("seed", range(10))
def test_tiles_cover_every_box_and_none_is_empty(seed):
    chance = Random(seed)
    boxes = [box(chance.uniform(-300, 600), chance.uniform(0, 500), 40, 25) for _ in range(12)]
    grounds = [tile.ground for tile in fewest_tiles(boxes, [(192, 274), (279, 187)])]

    def shared(a, b):
        across, down = (
            min(a.right, b.right) - max(a.left, b.left),
            min(a.bottom, b.bottom) - max(a.top, b.top),
        )
        return max(0, across) * max(0, down)

    assert [sum(shared(each, ground) for ground in grounds) for each in boxes] == pytest.approx([1000] * 12)
    assert all(any(shared(each, ground) for each in boxes) for ground in grounds)


def ell(width, height, arm):
    return [(0, 0), (width, 0), (width, arm), (arm, arm), (arm, height), (0, height)]


def rim(outline):
    edges = zip(outline, [*outline[1:], outline[0]], strict=True)
    return [between(start, end, n / 16) for start, end in edges for n in range(16)]


@pytest.mark.parametrize("seed", range(5))
def test_packed_shapes_stay_on_the_page_and_apart(seed):
    chance = Random(seed)
    shapes = [ell(chance.uniform(50, 250), chance.uniform(50, 150), 35) for _ in range(9)]
    places = pack(shapes, 190, 270, gap=4)
    laid = [
        (place.page, rim(moved(shape, place.matrix))) for shape, place in zip(shapes, places, strict=True)
    ]
    assert all(-1e-6 <= x <= 190 + 1e-6 and -1e-6 <= y <= 270 + 1e-6 for _, points in laid for x, y in points)
    neighbours = [(one, other) for (page, one), (same, other) in combinations(laid, 2) if page == same]
    assert neighbours
    for one, other in neighbours:
        assert not inside(one[0], other) and not inside(other[0], one)
        assert min(dist(a, b) for a in one for b in other) > 4 - 1e-6


def test_bends_nest_where_their_boxes_would_not_fit():
    assert [place.page for place in pack([ell(150, 200, 40)] * 2, 190, 270, gap=4)] == [0, 0]


def test_the_grid_slides_off_a_box_that_must_stay_whole():
    plate = box(70, 10, 60, 10)
    tiles = fewest_tiles([box(0, 0, 199, 30)], [(100, 100)], whole=plate)
    assert any(tile.ground.left <= plate.left and plate.right <= tile.ground.right for tile in tiles)


@pytest.mark.parametrize("seed", range(20))
def test_the_nearest_free_ground_is_free_and_none_is_nearer(seed):
    chance, ground = Random(seed), Ground(box(0, 0, 120, 90))
    taken = [
        box(x, y, 12, 9) for x, y in ((3 * chance.randrange(36), 3 * chance.randrange(27)) for _ in range(6))
    ]
    for each in taken:
        ground.take(corners_of(replace(each, right=each.right - 1, bottom=each.bottom - 1)))
    point, length, height = (
        (chance.uniform(-9, 129), chance.uniform(-9, 99)),
        3 * chance.randint(1, 20),
        3 * chance.randint(1, 15),
    )
    places = (box(x, y, length, height) for x in range(0, 121 - length, 3) for y in range(0, 91 - height, 3))
    free = [middle_of(place) for place in places if not any(overlap(place, each) for each in taken)]
    assert ground.nearest(point, length, height) == min(free, key=partial(dist, point), default=None)
