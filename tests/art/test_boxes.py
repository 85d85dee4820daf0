import io
from dataclasses import replace

import pdfplumber
import pytest

from generator.art.theme import CARD_SIZES, RenderOptions
from generator.components.part import Component, Part
from generator.components.part_kinds import CARDS, TOKENS
from generator.components.tuck_boxes.pages import box_pages
from generator.drawing.cut_outs import FOLD_LINE
from generator.drawing.pdf import to_pdf
from generator.drawing.raster import to_image
from generator.drawing.shapes import PT, Drawing
from generator.notes import noting
from generator.printing.options import PAPERS, UNPRINTED_EDGE
from tests.art.pictures import grey, ink
from tests.making import kit_of

CARD = 0.35  # thick, as the box promises


def deck(count, size="poker"):
    card = Component(id="card", name="Card", front=Drawing(*CARD_SIZES[size], ()), copies=count)
    return Part(id="test-cards", title="Test cards", kind=CARDS, stock="card", components=(card,))


def boxes(game, parts, paper, look):
    return box_pages(game, kit_of(game).branding, parts, paper, look)


def measured(page):
    """The inside width, height and depth of a box, from the four upright creases in its PDF."""
    with pdfplumber.open(io.BytesIO(to_pdf([page]))) as pdf:
        folds = [
            line for line in pdf.pages[0].lines if line["dash"] and tuple(line["dash"][0]) == FOLD_LINE.dash
        ]
    creases = [line for line in folds if is_crease(line, folds)]
    a, b, c, _ = sorted(line["x0"] if line["height"] > line["width"] else line["top"] for line in creases)
    return (b - a) * PT, max(creases[0]["width"], creases[0]["height"]) * PT, (c - b) * PT


def is_crease(line, folds):
    """The creases are the only four folds that lie side by side and are equally long."""
    extent = ("top", "bottom") if line["height"] > line["width"] else ("x0", "x1")
    return sum(all(abs(other[end] - line[end]) < 0.1 for end in extent) for other in folds) == 4


@pytest.mark.slow
@pytest.mark.parametrize(
    ("paper", "count", "size"),
    [("a4", 84, "poker"), ("letter", 84, "poker"), ("a3", 1, "63x88"), ("legal", 48, "mini")],
)
def test_a_box_holds_its_deck_snugly_and_is_all_printed(content, paper, count, size):
    (page,) = boxes(content.game("thunder-alley"), [deck(count, size)], PAPERS[paper], RenderOptions())
    width, height, depth = measured(page)
    across, down = CARD_SIZES[size]
    assert 1 <= width - across <= 2
    assert 1 <= height - down <= 2
    assert count * CARD + 1 <= depth <= max(count * CARD + 2, 10)
    image = to_image(page.drawing, 25.4).convert("L")
    left, top, right, bottom = image.point(lambda value: 255 * (value < 250)).getbbox()
    assert min(left, top, image.width - right, image.height - bottom) >= UNPRINTED_EDGE


@pytest.mark.slow
def test_a_deck_too_thick_for_one_sheet_is_shared_among_boxes(content):
    pages = boxes(content.game("thunder-alley"), [deck(301)], PAPERS["letter"], RenderOptions())
    assert [page.bookmark for page in pages] == [(f"Test cards {n}/3",) for n in (1, 2, 3)]
    assert sum(int((measured(page)[2] - 1.4) / CARD) for page in pages) == 301


def test_only_decks_get_boxes(content):
    assert (
        boxes(content.game("thunder-alley"), [replace(deck(9), kind=TOKENS)], PAPERS["a4"], RenderOptions())
        == []
    )


def test_paper_too_small_for_any_box_leaves_it_out_with_a_note(content):
    with noting() as notes:
        assert boxes(content.game("thunder-alley"), [deck(9)], (105, 148), RenderOptions()) == []
    assert ["Test cards" in note.cause for note in notes] == [True]


def test_low_ink_saves_most_of_the_ink(content):
    full, low = (
        ink(grey(boxes(content.game("world-supercars"), [deck(84)], PAPERS["a4"], look)[0].drawing, 30))
        for look in (RenderOptions(), RenderOptions(low_ink=True))
    )
    assert low < full / 5
