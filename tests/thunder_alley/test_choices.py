"""A missing or unused choice makes a scenario unusable (2); a forbidden one makes it fail (1)."""

import pytest

TIE = "{red-1: {at: 30a, wear: [fuel]}, blue-1: {at: 28a, wear: [fuel]}, blue-2: {at: 26a, wear: [fuel]}}"
LINE = "{red-1: 7b, blue-1: 8b, green-1: 9b}"
RIDE = "activate: red-1, card: riding-the-draft"
TEAMWORK = "activate: red-1, card: teamwork, path: 23a 24a 25a 26a"
WORN = "{blue-1: {at: 30a, wear: tires}, blue-2: {at: 28a, wear: tires}, red-1: {at: 26a, wear: tires}}"
# A line that reaches from one fork to the next.
LONG = "{red-1: 13b, red-2: 12b, " + ", ".join(f"blue-{row}: {row}b" for row in range(14, 21)) + "}"

UNUSABLE = [
    (LINE, f"{RIDE}, path: 8b 9b 10b 11b", "give 'through' one of: 13a, 13b"),
    (LINE, f"{RIDE}, path: 8b 9b 10b 11b, illegal: true", "give 'through' one of: 13a, 13b"),
    (LINE, f"{RIDE}, path: 8b 9b 10b 11b, through: 13a 13b", "13b is never used"),
    ("{red-1: 10b, blue-1: 11b}", f"{RIDE}, path: 11b 12b 13a 14a, through: 13a", "13a is never used"),
    ("{red-1: 13a, blue-1: 12b}", f"{RIDE}, path: 14a 15a 16a 17a", "one of: 12a, 12b"),
    ("{red-1: 12a, blue-1: 12b}", f"{RIDE}, path: 13a 14a 15a 16a", "one of: 12a, 12b"),
    ("{red-1: 13a, blue-1: 13b}", "activate: red-1, card: clean-air, path: 13b 14b 15b", "one of: 12b, 12c"),
    ("{red-1: 22a}", "activate: red-1, path: 23a", "give 'card' one of: rubbin-is-racin, teamwork"),
    ("{red-1: 22a, red-2: 30a}", TEAMWORK, "one of: red-2"),
    ("{red-1: 22a, red-2: 30a, red-3: 5a}", f"{TEAMWORK}, then: {{path: 6a 7a 8a}}", "one of: red-2, red-3"),
    ("{red-1: 8a, blue-1: 9a}", f"{RIDE}, path: 9a 10a 11a 12a, through: 13a", "13a is never used"),
    ("{red-1: 22a, blue-1: 21a}", f"{RIDE}, path: 23a 24a 25a 26a, through: 21a", "21a is never used"),
    (LINE, f"{RIDE}, path: 8b 9b 10b 11b, through: 21a 13a", "one of: 13a, 13b"),
    (
        "{red-1: {at: 13a, wear: tires tires fuel fuel body}, blue-1: 12b, blue-2: 14a}",
        "activate: red-1, card: making-a-move, bump: 14a",
        "one of: 12a, 12b",
    ),
    (WORN, "end-turn: blown-tire, pit: [blue-1, blue-2]", "one of: blue, red"),  # legal only if red is hit
    ("{red-1: 22a}", "draw: {red: [charge]}", "no hand is given"),
    ("{red-1: {}, blue-1: {}}", "grid: [], team-bar: [red], next-bars: [[blue]]", "Bar is never used"),
    ("{red-1: {}, red-2: {}}", "grid: []", "give 'grid' one of: red-1, red-2"),
    ("{red-1: 22a}", f"{RIDE}, path: 23a 24a 25a 26a, jump: 28a", "'jump' is never used"),
    ("{red-1: 22a}", "activate: red-1, card: working-the-pack, path: 23a 24a 25a 26a, shove: 24a", "'shove'"),
    ("{red-1: 22a}", "end-turn: marbles, bar-cards: [7]", "card 7 is never used"),
    (TIE, "end-turn: pileup, bar-cards: [85]", "no Race card 85"),
    (TIE, "end-turn: pileup, bar-cards: [7], team-bar: [red]", "given twice"),
    ("{red-1: 22a}", "retire: red-1, card: charge", "'card' is never used"),
    ("{red-1: 22a}", "retire: red-1, end-turn: none", "a step does one thing"),
    ("{red-1: 22a}", "end-turn: debris-caution, choose: [red-1]", "never used"),
    ("{red-1: 22a}", "end-turn: none, team-bar: [red, red]", "each team once"),
    ("{red-1: 22a}", "end-turn: none, discard: {red: [charge]}", "red's hand is not given"),
    (TIE, "end-turn: fuel-miscalculation", "give 'team-bar' one of: red, blue"),
    (TIE, "end-turn: fuel-miscalculation, team-bar: [green]", "give 'team-bar' one of: red, blue"),
    (TIE, "end-turn: fuel-miscalculation, team-bar: [blue]", "give 'choose' one of: blue-1, blue-2"),
    (TIE, "end-turn: fuel-miscalculation, team-bar: [blue], choose: [blue-1, blue-2]", "never used"),
    (TIE, "end-turn: sun-on-the-track", "give 'choose' one of: blue-1, blue-2"),
    (TIE, "end-turn: pileup", "give 'team-bar' one of: red, blue"),
]
ILLEGAL = [
    (LINE, f"{RIDE}, path: 8b 9b 10b 11b, through: 13c", "[forks]"),
    (LINE, f"{RIDE}, path: 8b 9b 10b 11b 12b", "this path costs 5"),  # whichever branch is meant
    ("{red-1: 22a}", "activate: red-1, card: charge", "spends only 0"),
    (TIE, "end-turn: fuel-miscalculation, pit: [red-1, red-1]", "[pit-order]"),  # whichever team is hit
    ("{red-1: 22a}", "end-turn: blown-engine, choose: [red-1]", "does not qualify"),
    (TIE, "end-turn: sun-on-the-track, pit: [red-1, red-1]", "[pit-order]"),  # whichever car blue picks
    (
        "{red-1: {at: 22a, wear: [tires, fuel, fuel, engine]}}",
        "activate: red-1, card: top-gear, path: 23a 24a 25a 26a 27a",
        "red-1 has 4 markers, so Top Gear gives 8 - 4 = 4 MP; this path costs 5",
    ),
]
LEGAL = [
    (TIE, "end-turn: fuel-miscalculation, team-bar: [red], choose: [red-1]"),  # one option, written anyway
    (TIE, "end-turn: marbles, team-bar: [blue, red]"),  # a bar with no tie
    (TIE, "end-turn: overcast"),
    (LONG, f"{RIDE}, path: 14b 15b 16b 17b, through: 12b 21c"),  # the two forks arise together
    (LONG, f"{RIDE}, path: 14b 15b 16b 17b, through: 21c 12b"),
    (TIE, "end-turn: pileup, team-bar: [red]"),
    ("{red-1: 9a, blue-1: 12b}", f"{RIDE}, path: 10a 11a 12a 13a"),  # a rear branch after the last step
    ("{red-1: 9a, blue-1: 12b}", f"{RIDE}, path: 10a 11a 12a 13a, through: 12a"),
    (
        "{red-1: 5b, blue-1: 6b}",
        "activate: red-1, card: inside-line, path: 6b 7b 8b 9b 10b 11b 12b, through: 13a",
    ),
]
BAD_POSITIONS = [
    ("cars: {red-1: 22a, blue-1: 22a}", "red-1 is already on 22a"),
    ("cars: {orange-1: 22a}", "not that of a team's car"),
    ("cars: {red-1: {lap: 2}, blue-1: 22a}", "a racing car needs a space"),
    ("cars: {red-1: {at: 22a, lap: 4}}", "only 3 laps"),
    ("cars: {red-1: {at: 22a, points: 4}}", "only under 'expect'"),
    ("cars: {red-1: {at: 22a, place: 1}}", "no final place yet"),
    ("cars: {red-1: {status: retired, place: 2}}", "no place 2 in a field of 1"),
    ("cars: {red-1: {status: retired, place: 2}, red-2: {status: retired, place: 2}}", "already has place 2"),
    ("cars: {red-1: 22a, blue-1: 23a}\nseats: [red]", "each racing team once"),
    ("cars: {red-1: 22a}\nhands: {red: [charge, charge, charge]}", "at most 2 cards"),
    ("cars: {red-1: 22a}\nhands: {blue: [charge]}", "blue has no car"),
    ("cars: {red-1: 22a}\nseason: {absent: [red]}", "red is absent, but has cars"),
    ("cars: {red-1: 22a}\nseason: {stand-ins: [blue]}", "blue has no car"),
    ("cars: {red-1: 22a, red-2: 23a}\nhands: {red: inside-line inside-line inside-line}", "only 2 of Inside"),
    ("cars: {red-1: {at: 22a, lap: 2}, blue-1: {at: 22b, lap-down: false}}", "so it has a Lap Down marker"),
    ("cars: {red-1: {at: 22a, lap-down: true}, blue-1: 9a}", "behind the leader can have a Lap Down"),
    ("cars: {red-1: 22a}\nrivals: [blue]", "no team of this race"),
    ("cars: {red-1: 22a}\nrivals: [red]\nhands: {red: [charge]}", "has no hand"),
    ("cars: {red-1: 22a}\ndiscards: inside-line inside-line inside-line", "only 2 of Inside"),
    ("cars: {red-1: 22a}\nset-aside: marbles", "never set aside"),
]


@pytest.fixture
def check(pitboard, tmp_path):
    """Checks several scenarios in one file, and returns the exit code and everything printed."""

    def run(*bodies):
        file = tmp_path / "case.yaml"
        documents = (f"title: Case {n}\ngame: thunder-alley\n{body}\n" for n, body in enumerate(bodies))
        file.write_text("---\n".join(documents), encoding="utf-8")
        result = pitboard("check", file)
        return result.exit_code, result.stdout + result.stderr

    return run


def one_step(cars, step):
    return f"cars: {cars}\nsteps:\n  - {{{step}}}"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "cars", "step", "message"), [(2, *case) for case in UNUSABLE] + [(1, *case) for case in ILLEGAL]
)
def test_unusable_and_illegal_are_told_apart(check, code, cars, step, message):
    found, printed = check(one_step(cars, step))
    assert found == code and message in printed


@pytest.mark.slow
def test_a_choice_that_settles_nothing_may_be_written_or_left_out(check):
    code, printed = check(*(one_step(*case) for case in LEGAL))
    assert code == 0, printed


@pytest.mark.slow
def test_branches_are_used_in_the_order_that_they_arise(check):
    cars = "{red-1: 10b, blue-1: 11b, green-1: 12b}"
    step = "activate: red-1, card: dirty-air, path: 11b 12b, through: {}"
    expect = "\nexpect: {cars: {green-1: 13a, blue-1: 13b}}"
    assert check(one_step(cars, step.format("13a 13b")) + expect)[0] == 0
    assert check(one_step(cars, step.format("13b 13a")) + expect)[0] == 1


@pytest.mark.slow
@pytest.mark.parametrize(("body", "message"), BAD_POSITIONS)
def test_an_impossible_position_is_refused_with_its_line(check, body, message):
    code, printed = check(body)
    assert code == 2 and message in printed and "case.yaml:" in printed
