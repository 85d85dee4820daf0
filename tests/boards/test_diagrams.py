"""Worked examples' diagrams, and the desk's flat circuit."""

from dataclasses import replace
from math import dist

import pytest

from generator.art.theme import RED, RenderOptions
from generator.drawing.shapes import Circle
from generator.racing.board.diagram import Diagrams
from generator.racing.board.flat import flat
from generator.racing.board.trace_moves import Story
from generator.racing.examples.runner import run
from tests.boards.examples import verdict_of
from tests.boards.reading import inside, subject, texts, words


@pytest.fixture
def draw(content):
    def diagram(name, cars, *moves, width=125):
        game, *_ = subject(content, name)
        return Diagrams(game, name, RenderOptions()).of(verdict_of(game, cars, *moves), width)

    return diagram


def rows(diagram):
    return [list(stretch.rows) for stretch in diagram.strip.stretches]


def test_only_the_rows_that_matter_are_shown_with_a_break_between_distant_cars(draw):
    diagram = draw("practice-oval", {"red-1": "47b", "blue-1": "10a"}, "red-1 48b 1b 2b")
    assert rows(diagram) == [[46, 47, 48, 1, 2, 3], [9, 10, 11]]
    assert " ".join(filter(str.isdigit, texts(diagram.track))) == "46 47 48 1 2 3 9 10 11"


def test_a_long_strip_wraps_without_parting_a_long_space(draw):
    diagram = draw("practice-circuit", {"red": "29b"}, "red 30b 31b 32b 34a 36a 37a 38a", width=85)
    assert len(rows(diagram)) == 2
    assert rows(diagram)[0][-1] not in (33, 35)
    assert diagram.track.width <= 85


def test_a_fork_lies_against_just_the_spaces_that_it_leads_to(draw):
    cells = draw("practice-oval", {"red-1": "12b"}).strip.cells

    def touched(name):
        here = cells[name]
        return [
            n for n in ("13a", "13b") if min(here.outer, cells[n].outer) > max(here.inner, cells[n].inner)
        ]

    assert [touched(name) for name in ("12a", "12b", "12c")] == [["13a"], ["13a", "13b"], ["13b"]]


def test_a_stack_on_the_apron_rises_from_the_track_with_every_car_in_view(draw):
    diagram = draw("practice-oval", {"red-1": "5p", "blue-1": "5p", "green-1": "5p", "pink-1": "5a"})
    places = diagram.place(diagram.verdict.start)
    heights = [places[name].y for name in ("pink-1", "red-1", "blue-1", "green-1")]
    assert all(lower - upper > 4 for lower, upper in zip(heights, [*heights[1:], -1.5], strict=True))


@pytest.mark.parametrize("circuit_id", ["practice-eight", "scissor-creek"])
def test_cars_on_both_roads_of_the_crossover_share_its_ground(content, draw, circuit_id):
    twins = [
        space for space in content.game("world-supercars").circuits[circuit_id].spaces.values() if space.twin
    ]
    diagram = draw(circuit_id, {"red": twins[0].name, "blue": twins[-1].name})
    cells, places = diagram.strip.cells, diagram.place(diagram.verdict.start)
    assert all(dist(cells[space.name].centre, cells[space.twin].centre) < 1e-6 for space in twins)
    assert abs(places["red"].angle - places["blue"].angle) == 90


def test_one_road_of_the_crossover_names_the_other_roads_spaces(content, draw):
    twin = content.game("world-supercars").circuits["practice-eight"].spaces["10a"].twin
    assert f"={twin}" in texts(draw("practice-eight", {"red": "10a"}).track)


def test_a_refusal_is_crossed_at_its_last_space_and_a_move_is_not(draw):
    diagram = draw("practice-oval", {"red-1": "12c"}, "red-1 13a!", "red-1 13b")
    refused, allowed = (
        [s for s in diagram.overlay(frame) if isinstance(s, Circle)] for frame in diagram.verdict.frames
    )
    assert [((mark.x, mark.y), mark.style.fill) for mark in refused] == [
        (diagram.strip.cells["13a"].centre, RED)
    ]
    assert not allowed


def test_a_refused_path_may_name_a_space_that_is_not_there(draw):
    diagram = draw("practice-oval", {"red-1": "12c"}, "red-1 13c!")
    assert diagram.still().title == "Example: red-1 is on 12c"


def test_a_list_of_spaces_to_look_at_is_no_route(content):
    game = content.game("thunder-alley")
    verdict = verdict_of(game, {"red-1": "5a", "red-2": "6a"}, "red-1 6a 7a!")
    linked = replace(verdict.frames[0], refused=False)
    assert Story(replace(verdict, frames=(linked,)), game.circuits["practice-oval"]).moves == []


def test_a_pit_stop_goes_by_the_apron(content):
    game = content.game("thunder-alley")
    [move] = Story(verdict_of(game, {"red-1": "28b"}, "red-1 23p"), game.circuits["practice-oval"]).moves
    assert move.spaces == ("28b", "28p", "23p")


@pytest.mark.slow
def test_every_shipped_example_fits_a_phone_with_each_car_on_its_space(content):
    for game in content.games:
        circuits = {name: Diagrams(game, name, RenderOptions()) for name in game.circuits}
        for scenario in game.scenarios.values():
            verdict = run(game, scenario)
            diagram = circuits[game.circuit_of(scenario).id].of(verdict)
            assert diagram.still().width <= 125
            assert min(size for _, _, size in words(diagram.track.shapes)) >= 9
            for frame in verdict.frames:
                diagram.overlay(frame)
                places = diagram.place(frame.board)
                for car in (car for car in frame.board.cars if car.at):
                    assert inside(
                        (places[car.name].x, places[car.name].y), diagram.strip.cells[car.at].outline
                    )


@pytest.mark.parametrize("width", [None, 125])
def test_a_flat_circuit_has_ground_of_its_own_for_every_space(content, width):
    for game in content.games:
        picture = flat(game, game.practice_circuit, RenderOptions(), width)
        cells = picture.spaces
        assert cells.keys() == game.circuits[game.practice_circuit].spaces.keys()
        outlines = {name: cell.outline for name, cell in cells.items()}
        for name, cell in cells.items():
            x, y = centre = cell.centre
            assert [other for other, outline in outlines.items() if inside(centre, outline)] == [name]
            assert 0 < x < picture.track.width <= (width or 1000) and 0 < y < picture.track.height
