"""What goes wrong for people who print, looked for in real PDFs."""

from dataclasses import replace

import pytest
from PIL import ImageOps

from generator.art.theme import CARD_SIZES
from generator.components.part_kinds import SHEETS, TOKENS
from generator.drawing.pdf import to_pdf
from generator.drawing.shapes import PT
from generator.loading.fixed_words import FixedWords
from generator.model.problems import InputError
from generator.printing.calibration import calibration_pages
from generator.printing.imposition import impose
from generator.printing.options import PAPERS, Printer
from tests.printing.measuring import POKER, cut_marks, pages, part, picture, pieces, printed, size_of, texts

EDGES = ["long-edge", "short-edge"]
BLUE, WHITE = (0, 0, 255), (255, 255, 255)


def near(value):
    return pytest.approx(value, abs=0.02)


def seen_through(piece, page, edge):
    """Where a piece on the back of a sheet lies, and which way up, as seen from the front."""
    width, height = size_of(page)
    hinge_is_upright = (height > width) == (edge == "long-edge")
    if hinge_is_upright:
        return replace(piece, x=width - piece.x - piece.width, up=(-piece.up[0], piece.up[1]))
    return replace(piece, y=height - piece.y - piece.height, up=(piece.up[0], -piece.up[1]))


def assert_registered(fronts, backs):
    behind = {piece.name[1:]: piece for piece in backs}
    assert sorted(behind) == sorted(piece.name[1:] for piece in fronts)
    for front in fronts:
        back = behind[front.name[1:]]
        assert (back.x, back.y, back.width, back.height) == near(
            (front.x, front.y, front.width, front.height)
        )
        assert back.up == front.up


def assert_sheets_register(data, edge, offset=(0, 0)):
    sides = pages(data)
    for front, back in zip(sides[::2], sides[1::2], strict=True):
        landed = [replace(piece, x=piece.x - offset[0], y=piece.y - offset[1]) for piece in pieces(back)]
        assert size_of(front) == size_of(back)
        assert_registered(pieces(front), [seen_through(piece, back, edge) for piece in landed])


@pytest.mark.slow
@pytest.mark.parametrize("size", CARD_SIZES.values())
@pytest.mark.parametrize("paper", PAPERS)
def test_cards_are_true_size_on_every_paper(paper, size):
    sheets = pages(printed(part(20, size), paper=paper, backs="none"))
    found = [piece for sheet in sheets for piece in pieces(sheet)]
    assert [piece.name for piece in found] == [f"F{number}" for number in range(20)]
    assert all((piece.width, piece.height) == near(size) for piece in found)
    assert all(sorted(size_of(sheet)) == near(PAPERS[paper]) for sheet in sheets)


@pytest.mark.slow
@pytest.mark.parametrize(("bleed", "cards"), [(None, 9), (0, 9), (3, 6)])
def test_bleed_costs_cards_their_places_and_never_their_size(bleed, cards):
    found = pieces(pages(printed(part(10), paper="letter", bleed=bleed))[0])
    assert len(found) == cards
    assert all((piece.width, piece.height) == near(POKER) for piece in found)
    assert found[1].x - found[0].x == near(POKER[0] + 2 * (bleed or 0))


@pytest.mark.slow
@pytest.mark.parametrize("edge", EDGES)
@pytest.mark.parametrize(
    ("paper", "count", "wide"),
    [("a4", 11, False), ("letter", 11, False), ("legal", 19, True), ("a3", 35, True)],
)
def test_backs_lie_behind_their_own_fronts_the_right_way_up(paper, count, wide, edge):
    data = printed(part(count), paper=paper, backs=edge)
    width, height = size_of(pages(data)[0])
    assert (width > height) == wide
    assert_sheets_register(data, edge)
    assert all(f"flip on the {edge.replace('-', ' ')}" in text for text in texts(data))


@pytest.mark.slow
@pytest.mark.parametrize("edge", EDGES)
def test_two_sided_counters_of_several_sizes_register_as_cards_do(edge):
    cars, markers = part(11, (24, 12), TOKENS, "c"), part(14, (16, 16), TOKENS, "m")
    data = printed(cars, markers, backs=edge)
    assert len(pages(data)) == 2
    assert_sheets_register(data, edge)


def test_a_piece_with_no_back_keeps_its_slot_empty():
    front, back = pages(printed(part(2, name="a", backs=False), part(2, name="b")))
    assert_registered(pieces(front)[2:], [seen_through(piece, back, "long-edge") for piece in pieces(back)])


@pytest.mark.slow
@pytest.mark.parametrize("edge", EDGES)
@pytest.mark.parametrize(("paper", "count"), [("a4", 5), ("legal", 10)])
def test_the_offset_moves_backs_right_and_down_on_upright_paper(paper, count, edge):
    data = printed(part(count), paper=paper, backs=edge, back_offset=(3.5, -2))
    assert [size_of(page) for page in pages(data)] == [near(PAPERS[paper])] * 2
    assert_sheets_register(data, edge, (3.5, -2))


@pytest.mark.slow
@pytest.mark.parametrize("paper", PAPERS)
def test_a_folded_sheet_brings_each_back_behind_its_front(paper):
    sheets = pages(printed(part(10), paper=paper, backs="fold"))
    for sheet in sheets:
        width, _ = size_of(sheet)
        left = [piece for piece in pieces(sheet) if piece.x + piece.width < width / 2]
        right = [replace(p, x=width - p.x - p.width) for p in pieces(sheet) if p.x > width / 2]
        assert_registered(left, right)
        assert any((mark[0], mark[2]) == near((width / 2, width / 2)) for mark in cut_marks(sheet))
    assert sum(len(pieces(sheet)) for sheet in sheets) == 20


@pytest.mark.parametrize("backs", ["none", "fold"])
def test_the_back_of_a_sheet_is_never_left_out(backs):
    found = [
        piece.name
        for page in pages(printed(part(1, (190, 255), SHEETS), backs=backs))
        for piece in pieces(page)
    ]
    assert found == ["F0", "B0"]


def test_copies_are_printed_at_home():
    (page,) = pages(printed(part(2, copies=3), backs="none"))
    assert [piece.name for piece in pieces(page)] == ["F0"] * 3 + ["F1"] * 3


@pytest.mark.slow
@pytest.mark.parametrize("side", [0, 1])
@pytest.mark.parametrize(("paper", "bleed"), [("letter", None), ("a4", None), ("a4", 0)])
def test_art_runs_past_every_cut_even_outside_the_grid(paper, bleed, side):
    data = printed(part(7), paper=paper, bleed=bleed)
    image = picture(data, side)
    for piece in pieces(pages(data)[side]):
        x, y = piece.x + piece.width / 2, piece.y + piece.height / 3
        for point in (
            (piece.x - 1, y),
            (piece.x + piece.width + 1, y),
            (x, piece.y - 1),
            (x, piece.y + piece.height + 1),
        ):
            assert image.getpixel((round(point[0] * 10), round(point[1] * 10))) == BLUE


def test_one_card_s_bleed_never_covers_the_next():
    deck = part(2)
    first = deck.components[0]
    blank = replace(first, front=replace(first.front, shapes=first.front.shapes[1:]))
    data = printed(replace(deck, components=(blank, deck.components[1])), paper="a4", bleed=0)
    piece = pieces(pages(data)[0])[0]
    assert (
        picture(data).getpixel((round((piece.x + piece.width - 0.3) * 10), round((piece.y + 20) * 10)))
        == WHITE
    )


@pytest.mark.parametrize("bleed", [0, 1.5])
def test_every_corner_has_marks_that_outlast_the_first_cut_and_do_not_show(bleed):
    page = pages(printed(part(9), bleed=bleed))[0]
    marks = cut_marks(page)

    def marked(x, y):
        return any(a - 0.01 < x < c + 0.01 and b - 0.01 < y < d + 0.01 for a, b, c, d in marks)

    for piece in pieces(page):
        for x, across in ((piece.x, 1), (piece.x + piece.width, -1)):
            for y, down in ((piece.y, 1), (piece.y + piece.height, -1)):
                assert all(marked(x + across * step, y) and marked(x, y + down * step) for step in (-1, 0.8))
                assert not marked(x + across * 1.5, y)
                assert not marked(x, y + down * 1.5)


@pytest.mark.slow
@pytest.mark.parametrize("backs", ["none", "long-edge", "fold"])
@pytest.mark.parametrize("paper", PAPERS)
def test_every_page_has_a_true_ruler_clear_of_the_cards_and_of_the_unprinted_edge(paper, backs):
    data = printed(part(10), paper=paper, backs=backs)
    for page in pages(data):
        (ruler,) = [mark for mark in cut_marks(page) if mark[2] - mark[0] + mark[3] - mark[1] == near(50)]
        for p in pieces(page):
            gaps = (ruler[0] - p.x - p.width, p.x - ruler[2], ruler[1] - p.y - p.height, p.y - ruler[3])
            assert max(gaps) > 2
    image = picture(data)
    left, top, right, bottom = ImageOps.invert(image).getbbox()
    assert min(left, top, image.width - right, image.height - bottom) >= 48


@pytest.mark.parametrize(
    ("size", "options", "named"),
    [
        ((250, 300), {}, "--paper a4"),
        ((180, 250), {"bleed": 15}, "--bleed 15"),
        ((180, 250), {"backs": "fold"}, "--backs fold"),
        (POKER, {"paper": "letter", "back_offset": (0, 9)}, "--back-offset 0,9"),
    ],
)
def test_an_option_that_cannot_fit_the_paper_is_named(size, options, named):
    with pytest.raises(InputError, match=named):
        printed(part(9, size), **options)


def test_a_caption_that_cannot_be_set_does_not_stop_the_print():
    deck = replace(part(1), title="車 " + "long " * 100)
    assert "? long long" in texts(to_pdf(impose([deck], Printer()).pages))[0]


@pytest.mark.slow
@pytest.mark.parametrize("edge", EDGES)
def test_the_calibration_sheet_shows_the_flip_edge_and_the_offset(edge):
    front, back = pages(
        to_pdf(calibration_pages(Printer(paper="letter", back_offset=(2, -1)), FixedWords("kit")))
    )
    width, height = size_of(front)

    def circles(page, across):
        round_ones = [c for c in page.curves if (c["width"] * PT, c["height"] * PT) == near((across, across))]
        return [((c["x0"] + c["x1"]) / 2 * PT, (c["top"] + c["bottom"]) / 2 * PT) for c in round_ones]

    def through(x, y):
        return (width - x, y) if edge == "long-edge" else (x, height - y)

    (spot,) = circles(front, 8)
    assert near(through(*spot)) in circles(back, 18)
    name = back.search(f"--backs {edge}")[-1]
    assert name["top"] * PT < through(*spot)[1] < name["bottom"] * PT
    crosses = [through(a, (b + d) / 2) for a, b, c, d in cut_marks(front) if a == c and d - b > 30]
    assert len(crosses) == 3
    assert all(near((x + 2, y - 1)) in circles(back, 1.6) for x, y in crosses)
