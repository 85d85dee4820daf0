"""The answer comes first, the board tells the truth, and anything can be asked."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

ALLEY, SUPERCARS, KESTREL = "thunder-alley", "world-supercars", "kestrel-ridge-tri-oval"
WORN = {"red-1": {"at": "22a", "wear": ["tires", "tires", "fuel", "engine"]}}


def test_a_ruling_opens_with_its_result_and_explain_says_the_same(phone, pitboard, tmp_path):
    phone.open(ALLEY, WORN)
    phone.press("red-1", "Top Gear")
    # Four markers leave 4 of 8 MP: four steps forward or sideways, never back into a space.
    assert phone.lit() == {"26a", "25b", "24c", "24a", "23b"}
    phone.tap("26a")
    lines = ["Legal: red-1 plays Top Gear", "red-1 ends on 26a and takes 1 Transmission marker."]
    assert phone.result.startswith(lines[0])
    assert phone.result.endswith(lines[1])
    assert "8 - 4 = 4 MP" in phone.text(".desk-steps")
    assert (
        phone.page.locator(".desk-steps a").first.get_attribute("href").startswith(f"../{ALLEY}/rules.html#")
    )
    with phone.page.expect_download() as download:
        phone.menu("Save as a scenario")
    download.value.save_as(tmp_path / "position.yaml")
    explained = pitboard("explain", tmp_path / "position.yaml")
    assert explained.exit_code == 0
    assert f"Step 1\n  {lines[0]}.\n  {lines[1]}\n" in explained.stdout


def test_under_yellow_the_hit_and_the_restart_order_come_first_and_a_tap_pits_the_car_tapped(phone):
    cars = {"blue-1": "30c", "red-1": "28b", "black-1": "26a", "green-1": {"at": "27a", "wear": ["engine"]}}
    phone.open(ALLEY, cars)
    phone.press("End the turn", "Blown Engine")
    assert "pit" in phone.prompt
    assert "Blown Engine hits green-1" in phone.result
    assert phone.drawn() == {"blue-1": "30a", "red-1": "30b", "black-1": "29a"}
    phone.tap("30b")
    phone.touch(phone.page.locator(".desk-choices button").first)
    assert phone.scenario["steps"][0]["pit"] == ["red-1"]
    assert "restart order is blue-1, black-1 and red-1" in phone.result


def test_the_question_stays_on_screen_however_long_the_rulings(phone, content):
    longest = max(content.game(ALLEY).scenarios.values(), key=lambda scenario: len(scenario.steps))
    phone.follow(f"#example={ALLEY}/{longest.id}")
    phone.page.locator(".desk-ruling").last.scroll_into_view_if_needed()
    assert phone.page.evaluate("document.getElementById('desk-sheet').scrollTop") > 0
    assert phone.on_screen(phone.page.locator(".desk-prompt"))
    assert phone.on_screen(phone.page.locator("#desk-board"))


def test_a_car_that_has_moved_this_turn_is_drawn_where_it_ended(phone):
    phone.open(SUPERCARS, {"red": "5a", "blue": "3c"})
    phone.press("60 mph", "60 mph")
    phone.tap("8b")
    assert phone.drawn() == {"red": "8b", "blue": "3c"}
    assert phone.result.startswith("Legal so far")


def test_a_car_in_the_crossovers_centre_is_seen_from_both_roads(phone, content):
    spaces = content.game(SUPERCARS).circuits["practice-eight"].spaces.values()
    centre = next(space for space in spaces if space.twin)
    phone.open(SUPERCARS, {"red": centre.name}, circuit="practice-eight")
    assert phone.drawn() == {"red": f"{centre.name} {centre.twin}"}


def test_lanes_are_named_in_each_space_so_they_are_right_beside_a_narrower_sector(phone):
    phone.open(ALLEY, {"red-1": "5a"}, circuit=KESTREL)
    for space in ("4b", "4d", "5b", "5c", "6b"):
        label, cell = phone.page.locator(f'[data-space="{space}"] text'), phone.cell(space).bounding_box()
        assert label.text_content() == space
        assert cell["y"] - 3 < label.bounding_box()["y"] < cell["y"] + cell["height"] / 2


def test_the_branch_that_a_line_takes_at_a_fork_is_asked(phone, content):
    spaces = content.game(ALLEY).circuits["practice-oval"].spaces
    assert spaces["20b"].ahead == ("21b", "21c")
    phone.open(ALLEY, {"red-1": "16b", "blue-1": "17b"})
    phone.press("red-1", "Riding the Draft")
    phone.tap("20b")
    assert "Which branch" in phone.prompt
    phone.tap("21c")
    assert phone.drawn() == {"red-1": "20b", "blue-1": "21c"}


def test_a_route_of_ones_own_goes_on_to_a_bump(phone):
    phone.open(ALLEY, {"red-1": "13a", "blue-1": "17a"}, circuit=KESTREL)
    phone.press("red-1", "Clean Air")
    phone.route("14a 15a 16a")
    assert phone.result.startswith("Legal: red-1 plays Clean Air")
    assert phone.scenario["steps"][0]["bump"] == "17a"
    assert phone.on_screen(phone.page.locator(".desk-result p", has_text="bumps it with its last"))


@pytest.mark.parametrize(
    ("route", "reason"), [("23b", "cannot step from 22a to 23b"), ("23a 24a", "spends only 2")]
)
def test_a_route_of_ones_own_is_refused_with_its_reason(phone, route, reason):
    phone.open(ALLEY, WORN)
    phone.press("red-1", "Top Gear")
    phone.route(route)
    assert phone.result.startswith("Not allowed")
    assert reason in phone.result


@pytest.mark.parametrize(
    ("speeds", "attempt", "reason"),
    [
        ([], "180 mph", "Top Speed"),
        (["80 mph", "80 mph"], "Brake late by 20 mph", "it is not forced"),
        (["80 mph", "80 mph"], "Take a slipstream", "has no slipstream"),
    ],
)
def test_what_is_not_on_offer_gets_its_real_reason(phone, speeds, attempt, reason):
    phone.open(SUPERCARS, {"red": {"at": "3a", "speed": 120}, "blue": {"at": "1c", "speed": 80}})
    phone.press(*speeds, "Ask about something else", attempt)
    assert phone.result.startswith("Not allowed")
    assert reason in phone.result


def test_a_ruling_stands_without_a_rule_that_a_variant_dropped(phone):
    swap = """async (rules) => {
      const game = await Desk.data("thunder-alley");
      [game.rules, rules] = [rules, game.rules];
      return rules;
    }"""
    rules = phone.page.evaluate(swap, {})
    phone.open(ALLEY, {"red-1": "22a", "blue-1": "25a"}, steps=[{"retire": "red-1"}])
    links = phone.page.locator("#desk-sheet a").count()
    phone.page.evaluate(swap, rules)
    assert ("red-1 retires" in phone.result, links) == (True, 0)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_screen_is_accessible_and_fits_a_phone(phone, scheme):
    phone.page.emulate_media(color_scheme=scheme)
    phone.open(ALLEY, WORN, steps=[{"activate": "red-1", "card": "top-gear", "path": "23b", "illegal": True}])
    screens = [("red-1", "Top Gear"), ("Place the cars",), ("Set the table",), ("Thunder Alley", "New race")]
    for names in screens:
        phone.press(*names)
        violations = Axe().run(phone.page, options={"preload": False}).response["violations"]
        assert [each["id"] for each in violations if each["impact"] in ("serious", "critical")] == []
        size = phone.page.locator("html").evaluate("(all) => [all.scrollWidth, all.scrollHeight]")
        assert size == [phone.page.viewport_size[side] for side in ("width", "height")]
    phone.press("Close")


def test_a_tap_beside_the_car_is_asked_at_once(phone):
    phone.open(ALLEY, WORN)
    phone.press("red-1", "Top Gear")
    phone.tap("23c")
    assert phone.result.startswith("Not allowed: red-1’s route with Top Gear")
    assert "cannot step from 22a to 23c" in phone.result


def test_a_stop_under_yellow_shows_as_soon_as_it_is_chosen(phone):
    phone.open(ALLEY, {"red-1": "9a", "blue-1": "7a"})
    phone.press("End the turn", "Debris")
    assert "restart order" not in phone.result
    phone.press("Pit red-1")
    assert "red-1 will pit" in phone.result
    assert "restart order" not in phone.result


def test_counters_show_speeds_and_the_track_shows_wet_limits(phone):
    phone.open(SUPERCARS, {"red": {"at": "11b", "speed": 100}}, options=["weather"], weather="wet")
    assert (phone.text(".desk-tag"), phone.text('[data-limit="14b"]')) == ("100", "60")
    assert phone.text('[data-limit="arrow 13c"]') == "Arrow 100"


def test_a_wet_arrows_sign_covers_the_printed_one_wherever_the_track_is_parted(phone):
    cars = {"red": {"at": "60b", "speed": 100}}
    phone.open(SUPERCARS, cars, circuit="meridian-park", options=["weather"], weather="wet")
    sign = phone.page.locator('[data-limit^="arrow"]')
    first = phone.cell(sign.get_attribute("data-limit").split()[1]).bounding_box()
    assert sign.text_content() == "Arrow 120"
    assert 0 < sign.bounding_box()["x"] - first["x"] < 6 * first["width"]


def test_a_route_may_end_where_the_car_spins(phone):
    phone.open(SUPERCARS, {"red": {"at": "11a", "speed": 140, "tyres": 1}})
    phone.press("140 mph")
    phone.route("12a 13a")
    assert "red ends on 13a, has spun and pays 1 Tyre point" in phone.result


def test_a_typed_route_with_an_unknown_space_is_kept_to_be_put_right(phone):
    phone.open(SUPERCARS, {"red": {"at": "20b", "speed": 60}})
    phone.press("60 mph", "My own route")
    field = phone.page.get_by_label("Or type the spaces")
    field.fill("21b 22z 23b")
    phone.press("Add")
    assert "no space 22z" in phone.notice and field.input_value() == "21b 22z 23b"
    field.fill("21B, 22b, 23b")
    phone.press("Get the ruling")
    assert "red ends on 23b" in phone.result


def test_a_ram_is_offered_at_its_cost(phone):
    cars = {"red": {"at": "20b", "speed": 60}, "blue": {"at": "23b", "parked": True}}
    phone.open(SUPERCARS, cars, options=["stock-car"])
    phone.press("60 mph")
    phone.touch(phone.page.get_by_role("button", name="costs 1 Tyre point; rams blue, which spins").first)
    assert "pays 1 Tyre point" in phone.result


def test_a_car_on_the_apron_is_offered_no_wear_and_no_special(phone):
    phone.open(ALLEY, {"red-1": "9p", "blue-1": "7a"}, hands={"red": ["top-gear", "clean-air"]})
    phone.press("red-1")
    assert phone.button("Top Gear").inner_text().strip().endswith("Solo, with no wear and no special.")


def test_what_else_can_be_asked_comes_into_view(phone):
    phone.open(SUPERCARS, {"red": {"at": "3b", "speed": 100}})
    phone.press("80 mph")
    phone.page.get_by_text("Ask about something else").tap()
    expect(phone.page.locator("#desk-question .desk-fold button").last).to_be_in_viewport()


def test_a_half_made_move_does_not_say_where_a_car_ends(phone):
    phone.open(ALLEY, {"red-1": "50b"}, circuit="kestrel-ridge-tri-oval")
    phone.press("red-1", "Clean Air", "Forward to 51b")
    assert "red-1 moves to 51b" in phone.result
    rows = [int(name[:-1]) for name in phone.page.locator("#desk-question .desk-ends b").all_inner_texts()]
    assert rows == sorted(rows, key=lambda row: (row - 51) % 52)
    assert rows[0] > rows[-1]


def test_a_crossover_is_copied_road_by_road_and_its_collision_is_in_the_result(phone):
    cars = {"red": {"at": "8b", "speed": 60}, "blue": {"at": "38b", "speed": 60}}
    phone.open(SUPERCARS, cars, "cars", circuit="practice-eight")
    seen = phone.on_screen(phone.cell("38b"))
    phone.press("See the other road")
    assert (phone.on_screen(phone.cell("38b")), phone.on_screen(phone.cell("8b"))) == (not seen, seen)
    phone.press("Make a move", "60 mph", "60 mph")
    phone.tap("41b", "11b")
    assert "have collided" in phone.result


def test_a_speed_tapped_before_the_new_cars_form_is_drawn_goes_to_that_car(phone):
    phone.follow(f"#game={SUPERCARS}")
    phone.tap("3a")
    phone.button("100").evaluate(
        """(speed) => {
          document.querySelector('[data-space="2b"]').dispatchEvent(new Event("click"));
          speed.click();
        }"""
    )
    phone.wait()
    assert [car.get("speed") for car in phone.scenario["cars"].values()] == [None, 100]
