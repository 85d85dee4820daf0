"""Any position can be copied, by real taps in Chromium on a 360 px screen."""

import pytest

ALLEY, SUPERCARS, KESTREL = "thunder-alley", "world-supercars", "kestrel-ridge-tri-oval"


def test_wet_weather_can_be_set(phone):
    for weather, price in (("Dry", "nothing"), ("Wet", "1 Tyre point")):
        phone.follow(f"#game={SUPERCARS}")
        phone.tap("11b")
        phone.press("80", "Set the table", weather, "Make a move", "80 mph")
        phone.route("12b 13b 14b 15b")
        assert f"red ends on 15b, is doing 80 mph and pays {price}" in phone.result


def test_a_car_copied_onto_an_arrow_follows_it_unless_told_otherwise(phone, content):
    game = content.game(SUPERCARS)
    arrow = next(
        arrow.spaces for arrow in game.circuits[game.practice_circuit].arrows if "14b" in arrow.spaces
    )
    phone.follow(f"#game={SUPERCARS}")
    phone.tap("14b")
    phone.press("120", "Make a move", "120 mph")
    phone.tap(*arrow[arrow.index("14b") + 1 :])
    phone.tap(sorted(phone.lit())[0])
    assert "pays nothing" in phone.result
    phone.press("Place the cars", "Following the arrow", "Make a move")
    assert "pays 2 Tyre points" in phone.result


@pytest.mark.parametrize(
    ("game", "switch", "key"),
    [
        (SUPERCARS, ["Sprayed"], "sprayed"),
        (SUPERCARS, ["More", "Races from the second line", "More"], "staggered"),
        (ALLEY, ["Already activated"], "activated"),
    ],
)
def test_a_cars_marks_can_be_entered(phone, game, switch, key):
    phone.follow(f"#game={game}")
    phone.tap("3a")
    phone.press(*switch)
    assert list(phone.scenario["cars"].values()) == [{"at": "3a", "lap": 1, key: True}]


def test_a_lap_down_marker_can_be_entered(phone):
    phone.open(ALLEY, {"red-1": "9a", "blue-1": "3a"}, "cars")
    phone.tap("3a")
    phone.press("Lap Down marker")
    assert "Lap Down" in phone.text("#desk-caption")


def test_the_first_rain_and_a_stacks_order_can_be_entered(phone):
    phone.follow(f"#game={ALLEY}")
    phone.tap("3p", "3p")
    phone.press("Bottom", "Set the table", "Rain is set aside")
    phone.press("2", group="The leader’s lap")
    phone.press("Make a move", "End the turn", "Rain")
    assert "red-2 wins" in phone.text("#desk-sheet")


def test_an_edit_changes_one_thing_replays_the_moves_and_drops_the_title(phone):
    phone.follow(f"#example={ALLEY}/early-rain")
    before, result = phone.scenario, phone.result
    assert "red flag" in result
    assert phone.text(".desk-title") == before["title"]
    phone.press("Place the cars", "blue-1")
    phone.tap("45b")
    assert phone.drawn() == {"red-1": "46a", "blue-1": "45b"}
    phone.press("Make a move")
    after = phone.scenario
    assert (after["set-aside"], len(after["steps"])) == (before["set-aside"], len(before["steps"]))
    assert "red flag" in phone.result
    assert (phone.page.locator(".desk-title").count(), after["title"]) == (0, "A position at the desk")


def test_leaders_just_over_the_line_restart_first(phone):
    phone.open(ALLEY, {}, "cars", circuit=KESTREL)
    phone.tap("2a", "1a")
    phone.press("blue")
    phone.tap("52a", "51a")
    assert "Laps are worked out" in phone.notice
    phone.press("Make a move", "End the turn", "Debris", "No stops")
    assert "restart order is red-1, red-2, blue-1 and blue-2" in phone.result


def test_any_number_can_be_added_first_and_only_real_values_are_offered(phone):
    phone.open(ALLEY, {}, "cars", circuit=KESTREL)
    phone.tap("3a")
    phone.press("5", group="Number")
    assert phone.drawn() == {"red-5": "3a"}
    assert phone.page.get_by_role("group", name="Lap").locator("button").all_inner_texts() == list("0123")


def test_eight_cars_a_card_and_the_verdict_take_18_taps_at_most(phone):
    phone.follow(f"#game={ALLEY}")
    phone.press("Kestrel Ridge")
    for team, spaces in {"red": "2a 3b", "blue": "1a 4a", "black": "2c 3c", "green": "1b 5a"}.items():
        phone.press(team, group="Add a car")
        for space in spaces.split():
            assert phone.on_screen(phone.cell(space))
            phone.tap(space)
    phone.press("Make a move")
    phone.tap("1a")
    phone.press("Clean Air")
    phone.tap(next(space for space in sorted(phone.lit()) if phone.on_screen(phone.cell(space))))
    assert phone.result.startswith("Legal: blue-1 plays Clean Air")
    assert phone.on_screen(phone.page.locator(".desk-result").first)
    assert phone.taps <= 18


def test_four_supercars_and_a_turn_take_32_taps_at_most(phone):
    phone.follow(f"#game={SUPERCARS}")
    for space, speed in {"4a": "100", "3b": "120", "2a": "80", "1c": "100"}.items():
        phone.tap(space)
        phone.press(speed)
    phone.press("Make a move", "120 mph", "120 mph", "100 mph", "80 mph")
    for _ in range(4):
        end = phone.cell(sorted(phone.lit())[0])
        assert phone.on_screen(end)
        phone.touch(end)
    assert phone.result.startswith("Legal: the turn")
    assert phone.result.count("ends on") == 4
    assert phone.taps <= 32


def test_a_tap_on_the_map_jumps_to_that_place(phone):
    phone.open(ALLEY, {"red-1": "30b", "blue-1": "3a"}, "cars", circuit=KESTREL)
    assert not phone.on_screen(phone.cell("30b"))
    phone.touch(phone.page.locator("#desk-map circle").first)
    assert phone.on_screen(phone.cell("30b"))


def test_an_empty_board_starts_with_the_first_seat_whatever_was_placed_before(phone):
    for _ in range(2):
        phone.follow(f"#game={SUPERCARS}")
        phone.tap("11b")
        assert phone.drawn() == {"red": "11b"}
