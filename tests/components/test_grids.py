"""Grids, gradients and dashes in layouts."""

import pytest

from generator.drawing.pdf import to_pdf
from generator.drawing.shapes import PT, Page
from generator.model.problems import InputError
from tests.components.reading import colours, renderings
from tests.printing.measuring import pages


@pytest.fixture
def front(deck):
    return lambda item: deck("title\nA", f"format: 2\nfront: [{item}]", size=(100, 60))[0].front


def labels(drawing):
    (page,) = pages(to_pdf([Page(drawing)]))
    return {
        word["text"]: (word["x0"] + word["x1"]) * PT / 2 + word["bottom"] * PT * 1j
        for word in page.extract_words()
    }


@pytest.mark.parametrize(
    ("order", "steps"),
    [
        ("rows", [20] * 4 + [-80 + 20j, 20]),
        ("snake", [20] * 4 + [20j, -20]),
        ("around", [20] * 4 + [20j, 20j, -20]),
    ],
)
def test_squares_are_numbered_in_order(front, order, steps):
    found = labels(front(f'{{grid: squares, columns: 5, order: {order}, label: "{{{{ cell }}}}"}}'))
    assert len(found) == (12 if order == "around" else 15)
    assert [found[str(n + 1)] - found[str(n)] for n in range(1, len(steps) + 1)] == pytest.approx(
        steps, abs=0.01
    )


@pytest.mark.parametrize("grid", ["hexes", "flat-hexes"])
def test_hexes_of_a_given_size_are_that_far_from_all_their_neighbours(front, grid):
    found = labels(front(f'{{grid: {grid}, cell-size: 15, gap: 1, label: "{{{{ letter }}}}{{{{ row }}}}"}}'))
    assert sorted(abs(found["B2"] - other) for other in found.values())[1:7] == pytest.approx(
        [16] * 6, abs=0.01
    )


def test_cells_take_their_labels_and_fills(front):
    drawing = front("{grid: squares, rows: 1, columns: 3, labels: [Go, '', End], fill: ink if label == 'Go'}")
    assert list(labels(drawing)) == ["Go", "End"]
    for image in renderings(drawing):
        assert colours(image, (0.1, 0.3), (0.5, 0.3)) == [(0, 0, 0), (255, 255, 255)]


@pytest.mark.parametrize(
    ("direction", "places"),
    [
        ("right", [(0.01, 0.5), (0.5, 0.2), (0.99, 0.5)]),
        ("outward", [(0.5, 0.5), (0.75, 0.75), (0.99, 0.01)]),
    ],
)
def test_a_gradient_is_the_same_in_pdf_and_svg(front, direction, places):
    for image in renderings(
        front(f'{{shape: rect, gradient: ["#f00", "#0f0", "#00f"], direction: {direction}}}')
    ):
        seen = [
            image.convert("RGB").getpixel((int(x * image.width), int(y * image.height))) for x, y in places
        ]
        assert all(pixel[channel] > 220 and sum(pixel) < 275 for channel, pixel in enumerate(seen))


def test_dashes_are_as_long_as_they_are_told(front):
    for image in renderings(front('{shape: line, height: 0, stroke: "#000", line-width: 9, dash: 30 10}')):
        assert [each[0] for each in colours(image, (0.27, 0.5), (0.35, 0.5), (0.43, 0.5))] == [0, 255, 0]


@pytest.mark.parametrize(
    ("item", "said"),
    [
        ("{grid: hexes}", "this grid has no size"),
        ("{grid: squares, columns: 6, cell-size: 20}", "so many cells of 20 mm do not fit"),
        ("{grid: squares, cell-size: 1}", "6,000 cells pass the limit"),
        ("{grid: squares, rows: 1, columns: 2, labels: 'a,b,c'}", "there are 3 labels for 2 cells"),
        ("{shape: rect, gradient: [red, bleu]}", "gradient: unknown name 'bleu'"),
        ("{shape: rect, dash: 2}", "'dash' does nothing without 'stroke'"),
    ],
)
def test_a_mistake_is_told_at_its_line(front, item, said):
    with pytest.raises(InputError, match=f"own.yaml:2: {said}"):
        front(item)
