import cmath
import math

import pytest

from generator.racing.track.checks import faults
from generator.racing.track.geometry import lay_out
from generator.racing.track.importing import importer
from generator.racing.track.importing.curves import extent, looped, resampled
from tests.making import read_circuit
from tests.track.plans import ALLEY, SUPERCARS
from tests.track.shapes import boot, closed, eight, geojson, wandering


@pytest.fixture
def imported(pitboard, tmp_path):
    def run(ring, game, *options, name="Boot Ring"):
        source, out = tmp_path / "lap.geojson", tmp_path / "lap.yaml"
        source.write_text(geojson(closed(ring), name), encoding="utf-8")
        result = pitboard("circuit", "import", str(source), "--game", game, "--out", str(out), *options)
        assert result.exit_code == 0, result.stderr
        plan, circuit = read_circuit(out)
        assert faults(plan, circuit) == []
        return plan, circuit

    return run


def middles(plan, circuit):
    return [complex(*row.point(0, 0.5)) for row in lay_out(plan, circuit).rows]


def likeness(board, outline):
    """The mean distance between two rings over their size, once turned to match, and how far round the
    outline the board starts. A mirror image or a reversed lap does not match.
    """

    def plain(ring):
        points = resampled(looped(ring), 100)
        middle = sum(points) / 100
        spread = math.sqrt(sum(abs(point - middle) ** 2 for point in points))
        return [(point - middle) / spread for point in points]

    def distance(start):
        pairs = list(zip(board, outline[start:] + outline[:start], strict=True))
        turn = cmath.rect(1, cmath.phase(sum(b * a.conjugate() for a, b in pairs)))
        return sum(abs(a * turn - b) for a, b in pairs) / 100 / extent(outline)

    board, outline = plain(board), plain(outline)
    return min((distance(start), start) for start in range(100))


@pytest.mark.slow
@pytest.mark.parametrize("game", [ALLEY, SUPERCARS])
@pytest.mark.parametrize("ring", [boot(), eight(), wandering(2), wandering(5)], ids=range(4))
def test_an_import_passes_the_check_and_looks_like_its_outline(imported, ring, game):
    plan, circuit = imported(ring, game)
    assert likeness(middles(plan, circuit), ring)[0] < 0.04
    assert likeness(middles(plan, circuit), boot() if ring != boot() else eight())[0] > 0.08
    assert len(plan.sections) <= 45


def test_world_supercars_gets_corners_arrows_short_lanes_and_pits(imported):
    plan, circuit = imported(boot(), SUPERCARS)
    spaces = circuit.spaces.values()
    assert plan.name == "Boot Ring" and circuit.arrows
    assert min(space.limit for space in spaces if space.limit) == 40  # inside the hairpin
    assert any(space.length > 1 for space in spaces)
    assert sorted(space.box for space in spaces if space.box) == ["brakes", "engine", "tyres"]


def test_thunder_alley_gets_corners_of_two_lanes(imported):
    _, circuit = imported(boot(), ALLEY)
    assert {space.lane for space in circuit.spaces.values() if space.corner} == {"p", "a", "b"}


@pytest.mark.slow
@pytest.mark.parametrize(("game", "kinds"), [(SUPERCARS, ["level", "level"]), (ALLEY, ["over", "under"])])
def test_a_figure_of_eight_gets_a_crossing_and_can_be_raced(imported, pitboard, tmp_path, game, kinds):
    plan, _ = imported(eight(), game)
    assert sorted(section.crossing for section in plan.sections if section.crossing) == kinds
    assert pitboard("simulate", game, "--races", "1", "--circuit", str(tmp_path / "lap.yaml")).exit_code == 0


def test_length_direction_and_laps(imported):
    plan, circuit = imported(boot(), SUPERCARS, "--rows", "61", "--direction", "anticlockwise", "--laps", "5")
    assert (circuit.rows, circuit.laps, plan.infield) == (61, 5, "left")
    assert likeness(middles(plan, circuit), boot()[::-1])[0] < 0.04


@pytest.mark.slow
def test_the_line_goes_where_it_is_asked(imported):
    board = middles(*imported(boot(), SUPERCARS, "--start", "35"))
    assert likeness(board, boot())[1] == pytest.approx(35, abs=4)


def test_a_name_stays_text(imported):
    name = 'Nürburg: "{{ 1 }}" #1 <b>\\'
    assert imported(eight(), ALLEY, name=f"{name}\n\x00")[0].name == name


def test_a_refusal_leaves_the_last_file(pitboard, tmp_path):
    source, out = tmp_path / "lap.geojson", tmp_path / "lap.yaml"
    source.write_text(geojson(boot()[:40]), encoding="utf-8")
    out.write_bytes(b"mine")
    result = pitboard("circuit", "import", str(source), "--game", ALLEY, "--out", str(out))
    assert (result.exit_code, out.read_bytes()) == (2, b"mine")
    assert "lap.geojson: the outline is open" in result.stderr


@pytest.mark.slow
def test_other_lengths_are_tried_when_the_usual_one_will_not_fit(imported, monkeypatch):
    monkeypatch.setattr(importer, "faults", lambda plan, _: ["overlap"] * (plan.rows < 100))
    assert imported(boot(), SUPERCARS)[1].rows > 100
