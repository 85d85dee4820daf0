import pytest

from generator.model.problems import InputError
from generator.racing.track.graph import space_lengths
from generator.shipped import CONTENT
from tests.making import read_circuit
from tests.track.plans import ALLEY, END, SUPERCARS, load, oval


def shipped(game, name):
    return read_circuit(CONTENT / game / "circuits" / f"{name}.yaml")[1]


def having(circuit, field):
    return {name: getattr(space, field) for name, space in circuit.spaces.items() if getattr(space, field)}


def test_practice_oval_has_two_lanes_in_its_corners_and_an_apron_all_round():
    circuit = shipped(ALLEY, "practice-oval")
    corners = [*range(13, 21), *range(37, 45)]
    lanes = {row: "pab" if row in corners else "pabc" for row in range(1, 49)}
    assert list(circuit.spaces) == [f"{row}{lane}" for row in lanes for lane in lanes[row]]
    assert (circuit.laps, circuit.restart_row, circuit.restart_lanes) == (3, 40, ("a", "b"))
    assert (len(circuit.grid), circuit.grid[:3], circuit.grid[-1]) == (21, ("48a", "48b", "47a"), "38a")
    assert (circuit.spaces["5p"].outward, circuit.spaces["5a"].inward) == ("5a", None)


def test_practice_oval_merges_and_splits():
    spaces = shipped(ALLEY, "practice-oval").spaces
    assert [spaces[f"12{lane}"].ahead for lane in "abc"] == [("13a",), ("13a", "13b"), ("13b",)]
    assert [spaces[f"20{lane}"].ahead for lane in "ab"] == [("21a", "21b"), ("21b", "21c")]
    assert (spaces["21b"].behind, spaces["48c"].ahead) == (("20a", "20b"), ("1c",))


def test_practice_circuit_has_its_features_where_the_examples_expect_them():
    circuit = shipped(SUPERCARS, "practice-circuit")
    first = {
        f"{row}{lane}": mph for row in range(13, 17) for lane, mph in zip("abc", (60, 80, 100), strict=True)
    }
    second = {f"{row}{lane}": 80 for row in range(33, 37) for lane in "bc"} | {"34a": 60, "36a": 60}
    assert having(circuit, "limit") == first | second
    assert set(having(circuit, "water")) == {f"{row}{lane}" for row in range(24, 28) for lane in "abc"}
    assert having(circuit, "box") == {"4p": "engine", "5p": "tyres", "6p": "brakes"}
    assert [(a.spaces, a.limit) for a in circuit.arrows] == [(("13c", "14b", "15b", "16c"), 120)]
    assert (circuit.rows, len(circuit.grid), circuit.spaces["34a"].length) == (40, 8, 2)


@pytest.mark.parametrize(
    ("space", "steps"),
    [
        ("1a", "2p 2a 2b"),
        ("2a", "3a 3b"),
        ("8p", "9a"),
        ("28a", "29a"),
        ("30b", "31b 31c"),
        ("31a", "32a 32b"),
        ("32b", "34a 33b 33c"),
        ("33b", "34a 34b 34c"),
        ("34a", "36a 35b"),
        ("40c", "1b 1c"),
    ],
)
def test_practice_circuit_steps(space, steps):
    assert shipped(SUPERCARS, "practice-circuit").spaces[space].steps == tuple(steps.split())


def test_practice_eight_has_a_centre_nine_limited_spaces_and_a_second_grid():
    circuit = shipped(SUPERCARS, "practice-eight")
    twins = having(circuit, "twin")
    beside = set(having(circuit, "crossover")) - set(twins)
    assert len(twins) == 18 and all(twins[twin] == name for name, twin in twins.items())
    assert len(beside) == 9 and all(circuit.spaces[name].limit for name in beside)
    assert (circuit.second_line, circuit.second_grid) == (32, ("32a", "32c", "31a", "31c"))


@pytest.mark.parametrize(("rows", "spaces", "lengths"), [(4, 2, [2, 2]), (4, 3, [1, 2, 1]), (3, 1, [3])])
def test_long_spaces_are_spread_evenly(rows, spaces, lengths):
    assert space_lengths(rows, spaces) == lengths


def test_a_pit_lane_may_cross_the_line(tmp_path):
    pits = "{straight: 2, pits: true}"
    spaces = load(tmp_path, pits, "straight: 4", END, "straight: 12", END, "straight: 4", pits)[1].spaces
    steps = [spaces[name].steps[0] for name in ("34a", "35p", "36p", "1p", "2p")]
    assert steps == ["35p", "36p", "1p", "2p", "3a"]


def test_bends_the_same_way_are_one_corner_and_a_chicane_is_two(tmp_path):
    bends = [f"{{{way}: 30, limits: 80}}" for way in ("left", "left", "right")]
    spaces = load(tmp_path, *bends)[1].spaces
    assert [spaces[f"{row}a"].corner for row in (1, 2, 3)] == [1, 1, 2]


def test_lanes_may_be_typed_in_capitals_or_as_a_list(tmp_path):
    circuit = load(tmp_path, *oval("{straight: 12, water: [A, c], barriers: AB, limits: [60, 80, 100]}"))[1]
    assert [circuit.spaces[f"14{lane}"].water for lane in "abc"] == [True, False, True]
    assert circuit.spaces["14a"].steps == ("15a",)


@pytest.mark.parametrize(
    ("game", "section", "message"),
    [
        (SUPERCARS, "{straight: 3, left: 90}", "this is straight and left"),
        (SUPERCARS, "{left: 90, length: 80}", "give its 'radius'"),
        (SUPERCARS, "{left: 180, rows: 1}", "90 degrees at most"),
        (SUPERCARS, "{left: 90, limits: 70}", "use 60 or 80"),
        (SUPERCARS, "{left: 90, limits: 60 80}", "2 limits for 3 lanes"),
        (SUPERCARS, "{left: 90, spaces: 2 3 4}", "more spaces than"),
        (SUPERCARS, "{straight: 3, barriers: ac}", "use one of: ab, bc"),
        (SUPERCARS, "{straight: 3, closed: a b c}", "every lane is closed"),
        (SUPERCARS, "{straight: 3, closed: c, arrow: {lanes: b c, limit: 80}}", "row 14 has no lane c"),
        (ALLEY, "{straight: 3, water: all}", "Thunder Alley has no 'water'"),
        (ALLEY, "{straight: 3, lanes: 1}", "restart lanes"),
    ],
)
def test_an_unusable_section_is_refused_with_its_line(tmp_path, game, section, message):
    with pytest.raises(InputError, match=f"test.yaml:6: .*{message}"):
        load(tmp_path, *oval(section), game=game)


@pytest.mark.parametrize(
    ("sections", "message"),
    [
        (oval("crossing: level"), "crosses itself once at most"),
        (oval("{straight: 4, pits: true}", "straight: 1", "{straight: 4, pits: true}"), "more than one pit"),
        (oval("straight: 400"), "424 rows"),
        (["straight: 1"] * 201, "200"),
    ],
)
def test_an_unusable_circuit_is_refused(tmp_path, sections, message):
    with pytest.raises(InputError, match=message):
        load(tmp_path, *sections)
