import math

import pytest

from generator.racing.track.checks import faults
from generator.racing.track.geometry import lay_out
from generator.shipped import CONTENT
from tests.making import read_circuit
from tests.track.plans import ALLEY, END, load, oval

FILES = sorted(CONTENT.glob("*/circuits/*.yaml"))
LOOP = ("straight: 4", "{WAY: 270, rows: 12, radius: 162}", "straight: 4")


def eight(first, second, one="level", other="level"):
    loops = [[part.replace("WAY", way) for part in LOOP] for way in (first, second)]
    return (*loops[0][1:], f"crossing: {one}", *loops[1], f"crossing: {other}", "straight: 4")


def gap(rear, front):
    return max(math.dist(rear.point(1, across), front.point(0, across)) for across in (0, 1))


def front_and_rear(layout, one, other):
    """The stretch across the road that two spaces of neighbouring rows share, in mm."""
    boundary = layout.row(int(one[:-1]))
    edge = boundary.point(1, 0)

    def span(name):
        across = [math.dist(edge, point) for point in layout.cells[name].outline if on_boundary(point)]
        return min(across), max(across)

    def on_boundary(point):
        return math.dist(edge, point) + math.dist(point, boundary.point(1, 1)) < boundary.widths[1] + 0.01

    (a, b), (c, d) = span(one), span(other)
    return min(b, d) - max(a, c)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_shipped_circuit_closes_has_no_faults_and_fits_a_table(path):
    plan, circuit = read_circuit(path)
    layout = lay_out(plan, circuit)
    assert faults(plan, circuit) == []
    assert max(gap(row, layout.row(row.number + 1)) for row in layout.rows) < 0.01
    assert layout.bounds.width < 1050 and layout.bounds.height < 600
    assert set(layout.cells) == set(circuit.spaces)


def test_a_near_miss_is_closed_by_its_straights(tmp_path):
    layout = lay_out(*load(tmp_path, *oval("straight: 13")))
    assert gap(layout.rows[-1], layout.rows[0]) < 0.01
    assert layout.row(1).length > 30 > layout.row(13).length
    assert layout.row(7).turn == pytest.approx(30, abs=0.05)


def test_a_few_degrees_too_many_are_shared_among_the_bends(tmp_path):
    layout = lay_out(
        *load(tmp_path, "straight: 6", "{right: 190, rows: 6}", "straight: 12", END, "straight: 6")
    )
    assert sum(row.turn for row in layout.rows) == pytest.approx(360)
    assert gap(layout.rows[-1], layout.rows[0]) < 0.01


@pytest.mark.parametrize("way", ["left", "right"])
def test_lane_a_and_the_apron_are_nearest_the_infield(tmp_path, way):
    layout = lay_out(*load(tmp_path, *(s.replace("right", way) for s in oval("straight: 12")), game=ALLEY))
    middle = (layout.bounds.width / 2, layout.bounds.height / 2)
    assert sorted("cbap", key=lambda lane: math.dist(middle, layout.cells[f"1{lane}"].centre)) == list("pabc")


def test_a_space_overlaps_just_the_spaces_that_it_leads_to():
    plan, circuit = read_circuit(CONTENT / ALLEY / "circuits" / "kestrel-ridge-tri-oval.yaml")
    layout = lay_out(plan, circuit)
    road = [space for space in circuit.spaces.values() if space.lane != "p"]
    for space in road:
        onward = [other.name for other in road if other.row == space.row % circuit.rows + 1]
        assert space.ahead == tuple(n for n in onward if front_and_rear(layout, space.name, n) > 4)


@pytest.mark.parametrize("infield", ["left", "right"])
@pytest.mark.parametrize("ways", [("left", "right"), ("right", "left")])
def test_twins_share_a_square_at_a_right_angle(tmp_path, ways, infield):
    plan, circuit = load(tmp_path, *eight(*ways), head=f"infield: {infield}")
    cells = lay_out(plan, circuit).cells
    twins = [(cells[name], cells[space.twin]) for name, space in circuit.spaces.items() if space.twin]
    assert len(twins) == 18
    for one, other in twins:
        assert math.dist(one.centre, other.centre) < 0.01
        assert (one.heading - other.heading) % 180 == pytest.approx(90, abs=0.01)


def test_no_space_lies_under_a_bridge(tmp_path):
    plan, circuit = load(tmp_path, *eight("left", "right", "under", "over"), game=ALLEY)
    layout = lay_out(plan, circuit)
    assert faults(plan, circuit) == []
    assert circuit.spaces["16b"].ahead == ("17b",)
    assert gap(layout.row(16), layout.underpass) + gap(layout.underpass, layout.row(17)) < 0.01


def test_the_heading_sets_the_way_up(tmp_path):
    cells = lay_out(*load(tmp_path, *oval("straight: 12"), head="heading: 0")).cells
    assert cells["2a"].centre == pytest.approx((cells["1a"].centre[0], cells["1a"].centre[1] - 30))
