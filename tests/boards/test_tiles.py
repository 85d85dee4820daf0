"""The board cut into pages, measured in the real PDF."""

from collections import Counter
from dataclasses import replace
from math import dist

import pypdfium2
import pytest
from PIL import ImageChops, ImageStat

from generator.art.theme import RenderOptions
from generator.drawing.bounds import bounds_of, overlap
from generator.drawing.pdf import to_pdf
from generator.printing.options import PAPERS, Printer
from generator.racing.board.scene import scene_of
from generator.racing.tiles.pages import poster_page, tile_pages, tiling
from generator.racing.track.geometry import lay_out
from tests.boards.reading import subject, texts, words
from tests.boards.sheets import MM, assemble, marks_toward, read, shifted

CASES = [
    ("practice-circuit", "a4"),
    ("practice-oval", "letter"),
    ("practice-eight", "a3"),
    ("flyover", "legal"),
]


@pytest.fixture(scope="module", params=CASES, ids="-".join)
def printed(request, content):
    name, paper = request.param
    game, plan, circuit = subject(content, name)
    pages = tile_pages(game, plan, circuit, Printer(paper=paper), RenderOptions())
    return lay_out(plan, circuit), paper, pages, read(pages[1:])


@pytest.mark.slow
def test_every_page_is_the_papers_size_with_a_ruler_and_readable_type(printed):
    _, paper, pages, tiles = printed
    assert all(sorted(tile.size) == pytest.approx(PAPERS[paper], abs=0.01) for tile in tiles)
    assert all("50mm/2in" in tile.text for tile in tiles)
    assert min(size for page in pages for _, _, size in words(page.drawing.shapes)) > 6.99


@pytest.mark.slow
def test_the_map_numbers_every_tile(printed):
    _, _, pages, tiles = printed
    assert {str(number) for number in range(1, len(tiles) + 1)} <= set(texts(pages[0].drawing))


@pytest.mark.slow
def test_neighbours_name_each_other_and_all_their_marks_meet(printed):
    *_, tiles = printed
    corners = assemble(tiles)
    for number, tile in enumerate(tiles, 1):
        for other in tile.joins:
            pairs = zip(marks_toward(tile, other), marks_toward(tiles[other - 1], number), strict=True)
            for here, there in pairs:
                assert tile.shows(here)
                assert dist(shifted(here, corners[number - 1]), shifted(there, corners[other - 1])) < 0.2


@pytest.mark.slow
def test_tiles_laid_by_their_marks_show_every_space_at_true_size(printed):
    layout, _, _, tiles = printed
    laid = [
        ([shifted(point, corner) for point in outline], [tile.shows(point) for point in outline])
        for tile, corner in zip(tiles, assemble(tiles), strict=True)
        for outline in tile.outlines
    ]

    def top_left(outlines):
        return [min(point[axis] for outline in outlines for point in outline) for axis in (0, 1)]

    shift = shifted(
        (0, 0), top_left([o for o, _ in laid]), top_left([c.outline for c in layout.cells.values()])
    )
    for name, cell in layout.cells.items():
        wanted = [shifted(point, shift) for point in cell.outline]
        copies = [
            (outline, shown)
            for outline, shown in laid
            if all(any(dist(point, other) < 0.2 for other in outline) for point in wanted)
        ]
        for point in wanted:
            seen = (
                on_page
                for copy in copies
                for other, on_page in zip(*copy, strict=True)
                if dist(point, other) < 0.2
            )
            assert any(seen), f"a corner of {name} is on no tile"


@pytest.mark.slow
def test_the_overlap_carries_the_same_picture_on_both_tiles(content):
    pages = tile_pages(*subject(content, "practice-circuit"), Printer(), RenderOptions())[1:3]
    (x, _), (other, _) = (marks_toward(tile, 3 - n)[0] for n, tile in enumerate(read(pages), 1))
    pixels = 10  # to the millimetre
    images = [page.render(scale=pixels * MM).to_pil() for page in pypdfium2.PdfDocument(to_pdf(pages))]

    def difference(slip):
        windows = ((x - 3.5, 10, x + 3.5, 130), (other - 3.5, 10 + slip, other + 3.5, 130 + slip))
        strips = (
            image.crop([round(n * pixels) for n in box]) for image, box in zip(images, windows, strict=True)
        )
        return sum(ImageStat.Stat(ImageChops.difference(*strips)).mean)

    assert difference(0) < min(difference(-0.2), difference(0.2)) / 2


def test_a_sign_alone_costs_no_page(content):
    # Its road just fits one row of A4 sheets; the sign of the line must move to the infield.
    pages = tile_pages(*subject(content, "practice-oval"), Printer(), RenderOptions())
    assert len(pages) == 1 + 4
    assert any("START / FINISH" in texts(page.drawing) for page in pages)


def test_the_poster_is_one_page_with_every_space(content):
    game, plan, circuit = subject(content, "practice-circuit")
    [sheet] = read([poster_page(game, plan, circuit, RenderOptions())])
    assert len(sheet.outlines) == len(circuit.spaces)
    assert all(sheet.shows(point) for outline in sheet.outlines for point in outline)
    boxes = (bounds_of(outline) for outline in sheet.outlines)
    assert Counter((round(box.width, 1), round(box.height, 1)) for box in boxes).most_common(1)[0][0] == (
        30,
        18,
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "paper", "title"),
    [
        ("kestrel-ridge-tri-oval", "letter", "Kestrel Ridge Tri-Oval"),
        ("porto-lanterna", "a4", "Porto Lanterna"),
        ("tinpot-bullring", "legal", "The International Speedway of the Upper Tinpot Valley"),
        ("flyover", "a3", "Flyover"),
    ],
)
def test_no_join_runs_through_the_name_plate(content, name, paper, title):
    game, plan, circuit = subject(content, name)
    scene = scene_of(game, plan, replace(circuit, name=title), RenderOptions(low_ink=True))
    tiled = tiling(scene, PAPERS[paper])
    (plate,) = (p for p in tiled.art.lettering if game.title.upper() in [w[0] for w in words(p.shapes)])
    assert sum(overlap(plate.bounds, tile.ground) for tile in tiled.tiles) == 1


@pytest.mark.slow
def test_lean_tiles_need_no_map(content):
    pages = tile_pages(
        *subject(content, "glen-drizzle"), Printer(paper="letter"), RenderOptions(low_ink=True), lean=True
    )
    assert len(pages) == 6
    assert all(any(text.endswith("match the marks.") for text in texts(page.drawing)) for page in pages)
