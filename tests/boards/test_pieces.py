"""Loose pieces of one circuit, and the general sets."""

import pytest

from generator.art.theme import RenderOptions
from generator.notes import noting
from generator.printing.options import PAPERS, Printer
from generator.racing.board.generic_pieces import general_set
from generator.racing.board.scene import scene_of
from generator.racing.tiles.pieces import best_cuts, circuit_pieces, general_set_pages, piece_pages
from tests.boards.reading import inside, subject, texts, words
from tests.boards.sheets import read

CASES = [
    ("practice-oval", "a4"),
    ("practice-circuit", "letter"),
    ("practice-eight", "legal"),
    ("flyover", "a3"),
]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "paper"), CASES)
@pytest.mark.filterwarnings("ignore:.*no room beside row:UserWarning")
def test_each_space_is_named_on_just_one_numbered_piece(content, name, paper):
    game, plan, circuit = subject(content, name)
    scene, printer = scene_of(game, plan, circuit, RenderOptions()), Printer(paper=paper)
    cuts = best_cuts(scene, printer)
    named = []
    for number, piece in enumerate(circuit_pieces(scene, cuts, printer)[: len(cuts)], 1):
        kept = [text for text, point, _ in words(piece.drawing.shapes) if inside(point, piece.outline)]
        assert f"PIECE {number}" in kept
        named += [text for text in kept if text in circuit.spaces and not text.endswith("p")]
    assert sorted(named) == sorted(name for name in circuit.spaces if not name.endswith("p"))


def test_cuts_follow_the_rows_and_part_no_long_space(content):
    game, plan, circuit = subject(content, "practice-circuit")
    cuts = best_cuts(scene_of(game, plan, circuit, RenderOptions()), Printer())
    assert [row.number for cut in cuts for row in cut.rows] == list(range(1, 41))
    assert not {cut.rows[-1].number for cut in cuts} & {33, 35}


@pytest.mark.slow
@pytest.mark.parametrize("paper", PAPERS)
def test_every_space_of_the_pieces_lies_whole_on_a_sheet(content, paper):
    game, plan, circuit = subject(content, "practice-circuit")
    sheets = read(piece_pages(game, plan, circuit, Printer(paper=paper), RenderOptions())[1:])
    assert all(sheet.size == pytest.approx(PAPERS[paper], abs=0.01) for sheet in sheets)
    whole = [outline for sheet in sheets for outline in sheet.outlines if all(map(sheet.shows, outline))]
    assert len(whole) >= len(circuit.spaces)


@pytest.mark.parametrize("game", ["thunder-alley", "world-supercars"])
def test_any_piece_of_a_general_set_can_follow_any_other(content, game):
    ends = set()
    for scene, _ in general_set(content.game(game), RenderOptions()):
        first, last = scene.layout.rows[0], scene.layout.rows[-1]
        ends |= {(row.lanes, row.widths[end], row.pit, row.infield) for row, end in ((first, 0), (last, 1))}
    assert len(ends) == 1


@pytest.mark.parametrize(
    ("game", "lap"),
    [
        ("thunder-alley", "Start, Turn 90, Turn 90, Straight 8, Straight 4, Turn 90, Turn 90"),
        (
            "world-supercars",
            "Start, Pits, Hairpin, Straight 4, Water, Barrier, Straight 2, Right 90, Right 90",
        ),
    ],
)
def test_a_general_set_makes_a_circuit_that_closes(content, game, lap):
    designs = {
        scene.plan.name: (scene, copies) for scene, copies in general_set(content.game(game), RenderOptions())
    }
    names = lap.split(", ")
    assert all(names.count(name) <= designs[name][1] for name in names)
    start = pose = designs["Start"][0].layout.rows[0].start
    for row in (row for name in names for row in designs[name][0].layout.rows):
        pose = pose.advanced(row.length, row.turn)
    assert (pose.x, pose.y, abs(pose.heading - start.heading)) == pytest.approx(
        (start.x, start.y, 360), abs=0.2
    )


def test_the_general_set_has_a_grid_and_lines_but_no_row_numbers(content):
    pages = general_set_pages(content.game("thunder-alley"), Printer(paper="letter"), RenderOptions())
    printed = {text for page in pages for text in texts(page.drawing)}
    assert {"START / FINISH", "RESTART", "a", "b", "c", *map(str, range(1, 22))} <= printed
    assert not printed & {"1a", "2b"}


def test_the_line_has_its_sign_on_a_piece_that_ends_there(content):
    scene, printer = scene_of(*subject(content, "practice-circuit"), RenderOptions()), Printer()
    with noting() as notes:
        pieces = circuit_pieces(scene, best_cuts(scene, printer), printer)
    assert not notes
    assert any("START / FINISH" in texts(piece.drawing) for piece in pieces)
