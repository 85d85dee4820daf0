"""Nothing is lost, and nothing is chosen by accident."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.desk.phone import PATIENCE, SCREEN

ALLEY, SUPERCARS = "thunder-alley", "world-supercars"
TWO_CARS = {"red": {"at": "5a", "speed": 60}, "blue": {"at": "3c", "speed": 60}}
FROZEN = sorted((Path(__file__).parents[1] / "formats").glob("desk-links-*.json"))
RELEASED = [made for file in FROZEN for made in json.loads(file.read_bytes())]


def half_a_turn(phone):
    phone.open(SUPERCARS, TWO_CARS)
    phone.press("60 mph", "60 mph")
    phone.tap("8a")


def test_undo_and_redo_cover_every_action(phone):
    half_a_turn(phone)
    seen = [(phone.drawn(), phone.prompt)]
    actions = [
        lambda: (phone.press("Place the cars"), phone.tap("2b"), phone.press("Make a move")),
        lambda: phone.menu("Meridian Park"),
        lambda: phone.menu("Thunder Alley"),
        lambda: phone.menu("Examples", "Rain cannot end a race"),
    ]
    for action in actions:
        action()
        seen.append((phone.drawn(), phone.prompt))
    phone.press(*["Undo"] * 4, "Make a move")
    assert (phone.drawn(), phone.prompt) == seen[0]
    for shown in seen[1:]:
        phone.press("Redo")
        assert (phone.drawn(), phone.prompt) == shown


def test_a_half_made_turn_survives_reload_back_and_the_copied_link(phone):
    half_a_turn(phone)
    phone.press("My own route")
    phone.tap("4c")

    def shown():
        return phone.drawn(), phone.result, phone.text("#desk-question")

    before = shown()
    assert "Route: 4c" in before[2]
    phone.press("Copy link")
    phone.page.get_by_text("link is copied").wait_for()
    copied = phone.page.evaluate("navigator.clipboard.readText()")
    phone.reload()
    assert shown() == before
    phone.page.locator(".desk-steps a").first.tap()
    phone.page.wait_for_url("**/rules.html#*")
    phone.page.go_back()
    phone.wait()
    assert shown() == before
    phone.press("Undo", "Undo", "Undo")
    assert "Where does red go?" in phone.prompt
    phone.follow(copied[copied.index("#") :])
    assert shown() == before


def test_a_refused_route_costs_only_that_route(phone):
    half_a_turn(phone)
    phone.route("4c 5a 6a")
    assert phone.result.startswith("Not allowed")
    assert "blue cannot step from 4c to 5a" in phone.result
    assert (phone.drawn()["red"], phone.prompt[:19]) == ("8a", "Where does blue go?")
    phone.tap("6c")
    assert phone.result.startswith("Legal: the turn")


def test_the_word_that_the_link_is_copied_goes_when_the_link_changes(phone):
    half_a_turn(phone)
    phone.press("Copy link")
    phone.page.get_by_text("The link is copied.").wait_for()
    phone.tap("6c")
    assert phone.notice == ""


@pytest.mark.parametrize("gap", [0, 200])
def test_a_double_tap_makes_one_choice(phone, gap):
    phone.open(SUPERCARS, TWO_CARS)
    box = phone.button("60 mph").bounding_box()
    phone.page.wait_for_timeout(400)
    touch = phone.page.context.new_cdp_session(phone.page)
    now = phone.page.evaluate("Date.now()") / 1000
    # Stamped, so that a slow machine cannot stretch the gap.
    for moment in (now, now + gap / 1000):
        for kind, points in (("touchStart", [{"x": box["x"] + 9, "y": box["y"] + 9}]), ("touchEnd", [])):
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": moment})
        phone.page.wait_for_timeout(gap)
    phone.wait()
    assert phone.scenario["desk"]["draft"] == {"turn": {"red": {"speed": 60}}}


def test_arrow_keys_choose_nothing_and_the_keyboard_can_do_it_all(phone):
    phone.follow(f"#game={SUPERCARS}")
    keys, link = phone.page.keyboard, phone.page.url

    def enter(name):
        phone.button(name).focus()
        keys.press("Enter")
        phone.wait()

    phone.button("Meridian Park").focus()
    for key in ("ArrowDown", "ArrowRight", "ArrowUp"):
        keys.press(key)
    phone.wait()
    assert (phone.page.url, phone.page.locator("#desk select").count()) == (link, 0)
    phone.page.get_by_label("Or type a space").fill("10B")
    keys.press("Enter")
    phone.wait()
    for name in ("120", "Make a move", "120 mph", "11b", "12b", "13b", "14b", "15b", "16b"):
        enter(name)
        assert phone.page.evaluate("document.getElementById('desk').contains(document.activeElement)")
    assert "pays 2 Tyre points" in phone.result


@pytest.mark.parametrize("made", RELEASED, ids=lambda made: made["what"])
def test_a_link_from_the_released_desk_opens(phone, made):
    phone.follow(made["link"])
    assert phone.notice == ""
    assert ["illegal" not in step for step in phone.scenario["steps"]] == made["legal"]
    assert phone.drawn() == made["cars"]


def test_a_damaged_link_gets_a_message_and_changes_nothing(phone):
    good = phone.link_to(ALLEY, {"red-1": "22a"})
    phone.follow(good)
    damaged = [good[:-12], good.replace("e", "f"), "#position=%%%", f"#example={ALLEY}/nothing", "#game=x"]
    damaged += [phone.link_to("chess", {}), phone.link_to(ALLEY, {"red-1": "99z"})]
    damaged += [phone.link_to(ALLEY, {"red-1": "2a"}, desk=desk) for desk in ({"draft": 7}, {"deal": "x"})]
    for link in damaged:
        phone.follow(link)
        assert phone.notice.startswith("This link is damaged")
        assert "fault" not in phone.notice
        assert phone.drawn() == {"red-1": "22a"}


def test_text_from_a_link_stays_text(phone):
    text = '<img src="x" id="planted"> {{ 7*7 }}'
    phone.open(
        SUPERCARS, {text: "3b"}, title=text, steps=[{"turn": {text: {"speed": 60, "path": "4b 5b 6b"}}}]
    )
    assert phone.text(".desk-title") == text
    assert text in phone.result
    assert phone.page.locator("#planted").count() == 0


def test_the_position_is_in_view_before_python_has_started(phone, browser):
    link = phone.link_to(ALLEY, {"red-1": "27c", "blue-1": {"at": "25b"}})
    with browser.new_context(**SCREEN) as context:
        context.add_init_script("Worker.prototype.postMessage = () => {}")
        page = context.new_page()
        page.goto(phone.address + link)
        for car, space in (("red-1", "27c"), ("blue-1", "25b")):
            expect(page.locator(f'[data-car="{car}"][data-at="{space}"]')).to_be_in_viewport(timeout=PATIENCE)
