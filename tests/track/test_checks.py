import re

import pytest

from tests.track.plans import ALLEY, END, found, oval, write

PINCHED = ("straight: 2", "right: 60", "straight: 4", "left: 120", "straight: 4", "right: 60", "straight: 2")


@pytest.mark.parametrize(
    ("back", "fault"),
    [
        (["{straight: 2, length: 40}", "straight: 10"], "too small for a 24 by 12 mm car: 13a 13b 13c 14a"),
        (["straight: 6", "{straight: 1, lanes: 1}", "straight: 5"], "dead end: no step leads on from 18c"),
        (["{straight: 1, closed: a}", "{straight: 2, barriers: ab}", "straight: 9"], "get to 14a 15a"),
        (["{straight: 12, limits: 60, arrow: {lanes: a c, limit: 80}}"], "no step leads from 13a to 14c"),
        (["{straight: 12, limits: 60, barriers: ab, arrow: {lanes: a b, limit: 80}}"], "from 13a to 14b"),
        (["{straight: 12, limits: 80, arrow: {lanes: a b, limit: 80}}"], "13a 14b is no faster"),
        (["straight: 5", "{straight: 2, pits: true}", "straight: 5"], "18p 19p cannot hold 3 boxes"),
        (["{straight: 4, closed: a}", "{straight: 4, pits: true}", "straight: 4"], "joins the track at 16a"),
    ],
)
def test_a_fault_is_named_by_row_and_lane(tmp_path, back, fault):
    assert any(fault in line for line in found(tmp_path, *oval(*back)))


def test_an_overlap_names_the_spaces_on_both_stretches(tmp_path):
    # The dip in the back straight is deeper than the infield, and its tip (rows 19 to 22) lies over the line.
    fault = found(tmp_path, *oval(*PINCHED)[:-1], "straight: 9")[0]
    assert re.search(r"overlap: the road at (19|20)[abc] .* runs over 1a 1b 1c", fault)


def test_a_grid_in_a_corner_does_not_fit(tmp_path):
    sections = ("straight: 10", END, "straight: 12", "{right: 180, rows: 6, limits: 80}", "straight: 2")
    (fault,) = found(tmp_path, *sections)
    assert "the grid does not fit at 34a 34c 33a 33c" in fault


def test_a_grid_longer_than_the_lap_does_not_fit(tmp_path):
    (fault,) = found(tmp_path, *["{left: 180, rows: 4}"] * 2, game=ALLEY)
    assert "it needs 11 rows" in fault


def test_the_radius_that_the_check_suggests_is_enough(tmp_path):
    def stadium(radius):
        return [section.replace("rows: 6", f"rows: 6, radius: {radius}") for section in oval("straight: 12")]

    radius = re.search(r"too small .*: 7a 8a .*'radius' of (\d+)", found(tmp_path, *stadium(60))[0])[1]
    assert found(tmp_path, *stadium(radius)) == []


def test_a_wide_miss_is_measured_and_a_straight_is_suggested(tmp_path):
    (fault,) = found(tmp_path, *oval("straight: 22"))
    assert "row 46 misses the line by 300 mm and 0 degrees; try 'straight: 12' from row 13 (line 6)" in fault


def test_a_missing_turn_is_given_in_degrees(tmp_path):
    (fault,) = found(tmp_path, "straight: 6", END, "straight: 12", "right: 135", "straight: 6")
    assert "315 degrees right and should make 360 degrees right, so turn 45 degrees right more" in fault


@pytest.mark.parametrize(
    ("back", "code", "words"),
    [
        ("straight: 12", 0, "36 rows"),
        ("straight: 14", 0, "gap of 60 mm is closed"),
        ("straight: 30", 1, "does not close"),
        ("strait: 12", 2, "'straight'"),
    ],
)
def test_exit_codes(pitboard, tmp_path, back, code, words):
    result = pitboard("circuit", "check", str(write(tmp_path, *oval(back))))
    assert result.exit_code == code
    assert words in result.stdout + result.stderr
