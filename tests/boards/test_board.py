"""The board at true size."""

from dataclasses import replace

import pytest
from PIL import ImageStat

from generator.art.theme import RenderOptions
from generator.drawing.bounds import bounds_of, corners_of, middle_of, overlap
from generator.drawing.raster import to_image
from generator.drawing.shapes import Use
from generator.drawing.svg import to_svg
from generator.games.world_supercars.rules.pace_chart import PaceChart
from generator.games.world_supercars.track import TRACK
from generator.model.label import Label
from generator.model.problems import InputError
from generator.notes import noting
from generator.racing.board.board import artwork, board
from generator.racing.board.markings import legends
from generator.racing.board.piece import road_piece
from generator.racing.board.scene import scene_of
from generator.racing.board.sign_placement import furnish
from generator.racing.board.symbols import diamond
from generator.racing.model.circuit_file import CircuitFile
from generator.racing.model.road import GridPlan, RoadSection
from generator.racing.track.graph import build_circuit
from tests.boards.reading import inside, subject, texts, words


def lettering(game, plan, circuit):
    scene = scene_of(game, plan, circuit, RenderOptions())
    art = artwork(scene, furnish(scene))
    return scene.layout, words(art.within(art.bounds))


def on(layout, written, space):
    return [text for text, point, _ in written if inside(point, layout.cells[space].outline)]


def beside_the_road(layout, written):
    return [
        text for text, point, _ in written if not any(inside(point, row.outline()) for row in layout.rows)
    ]


def stadium(radius=60, straight=5):
    bend = RoadSection(right=180, rows=4, radius=radius, limits=(60,))
    sections = (bend, RoadSection(straight=straight)) * 2
    return CircuitFile(
        name="Sliver", game="world-supercars", grid=GridPlan(places=2), sections=sections, style=TRACK
    )


@pytest.mark.slow
def test_every_shipped_space_carries_its_name_limit_and_grid_place(content):
    for game in content.games:
        for name, circuit in game.circuits.items():
            layout, written = lettering(game, game.plans[name], circuit)
            assert min(size for _, _, size in written) > 6.99
            for space in circuit.spaces.values():
                wanted = {space.name} if space.lane != "p" else set()
                wanted |= {str(space.limit)} if space.limit else set()
                wanted |= {str(circuit.grid.index(space.name) + 1)} if space.name in circuit.grid else set()
                box = bounds_of(layout.cells[space.name].outline)
                near = [
                    w for w in written if box.left < w[1][0] < box.right and box.top < w[1][1] < box.bottom
                ]
                assert wanted <= set(on(layout, near, space.name)), f"{name} {space.name}"


def test_what_cars_hide_is_posted_beside_the_road(content):
    posted = beside_the_road(*lettering(*subject(content, "practice-circuit")))
    corner_13 = ["a", "60", "b", "80", "c", "100", "120"]
    assert posted[: len(corner_13) + 4] == [*corner_13, "a", "60", "b c", "80"]
    assert {"ENGINE", "TYRES", "BRAKES", "START / FINISH", "PRACTICE CIRCUIT"} <= set(posted)


def test_the_second_start_has_its_own_grid_and_sign(content):
    game, plan, circuit = subject(content, "practice-eight")
    layout, written = lettering(game, plan, circuit)
    assert all(str(n) in on(layout, written, space) for n, space in enumerate(circuit.second_grid, 1))
    assert "SECOND START" in beside_the_road(layout, written)


@pytest.mark.parametrize("name", ["practice-oval", "practice-eight", "porto-lanterna", "flyover"])
def test_signs_and_panels_keep_off_the_road(content, name):
    scene = scene_of(*subject(content, name), RenderOptions())
    patches = furnish(scene).patches
    points = [point for patch in patches for _, point, _ in words(patch.shapes)]
    points += [middle_of(patch.bounds) for patch in patches]
    assert not any(
        inside(point, outline) for outline in (r.outline(2) for r in scene.roads) for point in points
    )


def test_the_board_grows_when_the_panels_find_no_free_ground(content):
    plan = stadium(radius=45, straight=3)
    scene = scene_of(content.game("world-supercars"), plan, build_circuit(plan), RenderOptions())
    furnishing = furnish(scene)
    panels, whole = furnishing.patches[-3], corners_of(furnishing.bounds)
    assert "SLIVER" in [text for text, _, _ in words(panels.shapes)]
    assert not overlap(panels.bounds, scene.layout.bounds)
    assert all(inside(corner, whole) for corner in corners_of(panels.bounds))


@pytest.mark.parametrize("name", ["practice-oval", "practice-circuit"])
def test_low_ink_says_all_the_same_on_white(content, name):
    full, low = (board(*subject(content, name), RenderOptions(low_ink=low_ink)) for low_ink in (False, True))
    assert texts(low) == texts(full)
    ink = [255 - ImageStat.Stat(to_image(drawing, 30).convert("L")).mean[0] for drawing in (full, low)]
    assert ink[1] < ink[0] / 5


def test_the_same_circuit_gives_the_same_picture(content):
    first, second = (to_svg(board(*subject(content, "porto-lanterna"), RenderOptions())) for _ in range(2))
    assert first == second


def test_a_boards_words_come_from_the_games_labels(content):
    game, plan, circuit = subject(content, "practice-circuit")
    labels = {"board-tyres": Label(text="Opony")}
    assert "OPONY" in texts(board(replace(game, fixed_words=labels), plan, circuit, RenderOptions()))


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        (replace(stadium(), name="鈴鹿"), "circuit '鈴鹿'"),
        (stadium(radius=3000), "keep each side under 4800 mm"),
    ],
)
def test_a_board_that_cannot_be_printed_is_refused(content, plan, cause):
    with pytest.raises(InputError, match=cause):
        board(content.game("world-supercars"), plan, build_circuit(plan), RenderOptions())


def test_a_sign_with_no_room_is_left_off_with_a_note(content):
    plan = stadium(radius=45, straight=3)
    named = replace(plan.sections[0], name="W" * 40)
    plan = replace(plan, sections=(named, *plan.sections[1:]))
    scene = scene_of(content.game("world-supercars"), plan, build_circuit(plan), RenderOptions(low_ink=True))
    with noting() as notes:
        drawing = road_piece(scene, scene.roads[:4], "Piece 1", 0, 0).drawing
    assert named.name not in texts(drawing)
    assert [f"to post '{named.name}'" in note.cause for note in notes] == [True]


def diamonds(game, plan, circuit):
    """The row and lane of each space that bears one."""
    scene = scene_of(game, plan, circuit, RenderOptions())
    mark = diamond(scene.palette.paint, scene.palette.halo)
    return [
        (space.row, space.lane)
        for row in scene.layout.rows
        for shape in legends(scene, row)
        if isinstance(shape, Use) and shape.drawing is mark
        for space in scene.spaces_in(row)
        if inside(shape.matrix[4:], scene.layout.cells[space.name].outline)
    ]


@pytest.mark.parametrize("name", ["glen-drizzle", "porto-lanterna", "scissor-creek"])
def test_diamonds_mark_the_pace_charts_lane_in_every_row(content, name):
    game = content.game("world-supercars")
    circuit = game.circuits[name]
    marked = [circuit.spaces[f"{row}{lane}"] for row, lane in diamonds(game, game.plans[name], circuit)]
    lanes = sorted((space.row - back, space.lane) for space in marked for back in range(space.length))
    assert lanes == [(row.row, row.lane) for row in PaceChart(game, circuit).rows]


def test_no_line_is_marked_for_a_game_without_rivals_or_round_a_dead_end(content):
    game = content.game("world-supercars")
    plan = stadium()
    assert diamonds(game, plan, build_circuit(plan))
    assert not diamonds(replace(game, rivals=None), plan, build_circuit(plan))
    circuit = build_circuit(plan)
    cut = replace(circuit, spaces=circuit.spaces | {"6a": replace(circuit.spaces["6a"], steps=())})
    assert not diamonds(game, plan, cut)
