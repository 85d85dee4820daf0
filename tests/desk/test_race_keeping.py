"""Nothing wrecks a race: corrections, tries, old tabs, links and files, by real taps."""

import pytest

from tests.desk.phone import Phone
from tests.desk.racing import ALLEY, SUPERCARS, link_of, started, until

TWO_CARS = {"red": {"at": "5a", "speed": 60}, "blue": {"at": "3c", "speed": 60}}


@pytest.fixture
def at_the_pits(phone, content):
    """Two players, with an Event drawn and the first of them asked about stops."""
    page = until(started(content.game(ALLEY), ["red", "blue"], cars=2), "pit")
    phone.follow(link_of(phone, page))
    return page


def saved(phone, tmp_path):
    with phone.page.expect_download() as download:
        phone.menu("Save")
    download.value.save_as(tmp_path / "race.yaml")
    return tmp_path / "race.yaml"


def open_file(phone, path):
    with phone.page.expect_file_chooser() as chooser:
        phone.menu("Open a file")
    chooser.value.set_files(path)
    phone.page.locator("#desk-dialog").wait_for(state="hidden")
    phone.wait()


def copied(phone):
    phone.page.get_by_text("link is copied").wait_for()
    return "#" + phone.page.evaluate("navigator.clipboard.readText()").partition("#")[2]


def test_a_correction_keeps_the_event_the_cars_and_the_secrets(phone, at_the_pits, pitboard, tmp_path):
    before, cars = phone.scenario, phone.drawn()
    assert not phone.page.get_by_role("button", name="Set the table").is_visible()
    phone.press("Correct", "red-1", "Add Body")
    after = phone.scenario
    assert after["steps"][:-1] == before["steps"]
    assert "body" in after["steps"][-1]["correct"]["cars"]["red-1"]["wear"]
    assert [after["desk"][key] for key in ("draft", "deal")] == [
        before["desk"][key] for key in ("draft", "deal")
    ]
    assert (phone.drawn(), phone.page.locator('#desk img[src*="/race-"]').count()) == (cars, 0)
    assert pitboard("check", saved(phone, tmp_path)).exit_code == 0
    phone.press("Undo", "Back to the race")
    assert (phone.scenario["steps"], "pit any cars" in phone.prompt) == (before["steps"], True)


def test_weather_a_space_and_a_seat_are_corrected_from_now_on(phone, content, pitboard, tmp_path):
    page = until(started(content.game(SUPERCARS), ["red", "blue"]), "speed", 2)
    phone.follow(link_of(phone, page))
    cars = phone.drawn()
    phone.press("Correct", "Wet")
    assert (phone.drawn(), phone.text("#desk-caption")) == (cars, "Wet")
    phone.press("red", group="Pick a car")
    phone.tap("7b")
    phone.press("Something else")
    phone.press("blue", group="Give a seat to a rival")
    phone.press("Back to the race")
    assert phone.drawn() == cars | {"red": "7b"}
    assert phone.prompt.startswith("What speed does red")  # with no passing, now that red is alone
    phone.play_on(3)
    assert pitboard("check", saved(phone, tmp_path)).exit_code == 0


def test_a_correction_that_would_change_a_move_already_made_waits_for_the_turn_to_end(phone):
    phone.follow(phone.link_to(SUPERCARS, TWO_CARS, desk={"race": "race-waits"}))
    phone.press("60 mph", "60 mph", "8a", "Correct", "red")
    phone.tap("9a")
    assert ("takes effect when" in phone.notice, phone.drawn()["red"]) == (True, "8a")
    phone.reload()
    phone.press("6c")
    assert phone.drawn() == {"red": "9a", "blue": "6c"}


def test_a_try_at_the_pits_stops_nobody(phone, at_the_pits):
    before, prompt = phone.scenario, phone.prompt
    other = "blue" if at_the_pits.view["question"]["seat"] == "red" else "red"
    phone.press("Ask about something else", f"Pit {other}-1")
    assert "Nothing has changed" in phone.text("#desk-dialog")
    phone.press("Close")
    assert (phone.scenario, phone.prompt) == (before, prompt)


def test_a_secret_speed_and_a_refused_one_reach_neither_the_next_player_nor_a_link(phone):
    phone.follow(phone.link_to(SUPERCARS, TWO_CARS, desk={"race": "race-secret", "deal": [1, 0]}))
    phone.press("I am red", "Ask about something else", "180 mph")
    assert "Not allowed" in phone.text("#desk-dialog")
    phone.press("Close", "100 mph", "Why?")
    assert not any(speed in phone.page.locator("#desk").inner_text() for speed in ("180 mph", "100 mph"))
    phone.press("Close", "Copy link")
    assert phone.page.evaluate("Desk.link.parse", copied(phone))["desk"] == {"tab": "play"}
    phone.press("Undo")
    assert "Pass the phone to red" in phone.prompt


def test_a_copied_link_and_the_address_hold_no_hand_and_moving_the_race_does(phone, at_the_pits):
    race, cars = phone.scenario, phone.drawn()
    assert phone.page.url.endswith(f"#saved={race['desk']['race']}")
    phone.press("Copy link")
    shared = copied(phone)
    phone.press("Undo", "Redo")
    phone.menu("Move to another phone", "Copy the whole race’s link")
    assert phone.page.evaluate("Desk.link.parse", copied(phone)) == race
    phone.follow(shared)
    assert not {"hands", "discards"} & set(phone.scenario)
    assert (phone.scenario["steps"], "deal" in phone.scenario["desk"], phone.drawn()) == ([], False, cars)
    phone.follow("#saved=race-elsewhere")
    assert "Move to another phone" in phone.notice


def test_an_older_link_or_tab_leaves_the_later_progress_and_undo_outlives_the_tab(phone, content, built):
    page = until(started(content.game(SUPERCARS), ["red"], ["blue"]), "speed")
    phone.follow(link_of(phone, page))
    old, race = phone.link, phone.scenario["desk"]["race"]
    other = Phone(phone.page.context, built / "site", old)
    other.play_on(3)
    undone = other.scenario
    other.play_on(1)
    latest = other.scenario
    other.page.close()
    for opened in (phone.reload, lambda: phone.follow(old)):
        opened()
        assert (phone.link, "gone further" in phone.notice) == (old, True)
        phone.press("Go to the later one")
        assert phone.scenario == latest
    phone.follow(old)
    phone.play_on(1)  # from the older one, as a race of its own
    assert phone.scenario["desk"]["race"] != race
    phone.menu("Back to the last race")
    assert phone.scenario == latest
    phone.press("Undo")
    assert phone.scenario == undone


def test_a_race_that_the_release_kept_opens_from_the_menu(phone, content):
    page = until(started(content.game(ALLEY), ["red"], ["blue"]), "card", 4)
    kept = {"draft": page.view["draft"], "deal": page.view["deal"], "tab": "play", "race": "race-released"}
    link = phone.link_to(**page.link["scenario"], desk=kept)
    phone.follow(f"#game={ALLEY}")
    record = {"race": "race-released", "link": link, "name": "Tinpot Bullring, step 5", "over": False}
    phone.page.evaluate(
        "(record) => localStorage.setItem('pitboard-desk-races', JSON.stringify([record]))", record
    )
    phone.menu("Back to the last race")
    assert (phone.prompt, phone.notice) == (page.view["question"]["prompt"], "")


def test_a_saved_race_opens_from_its_file_after_the_browser_has_forgotten_it(phone, at_the_pits, tmp_path):
    race, path = phone.scenario, saved(phone, tmp_path)
    phone.follow(f"#game={SUPERCARS}")
    phone.page.evaluate("localStorage.removeItem('pitboard-desk-races')")
    open_file(phone, path)
    assert (phone.scenario, phone.notice) == (race, "")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("\ufeffTitle: t\r\ngame: World Supercars\r\ncircuit: Meridian Park\r\ncars: {red: 9b}\r\n", ""),
        ("title: t\ngame: world-supercars\ncars:\n  red: 99z\n", "line 4"),
        ("title: [t\n", "line"),
        ("title: t\ngame: chess\ncars: {red: 1a}\n", "no game “chess”"),
        ("name: a circuit\n", "not a scenario"),
        ("", "not a scenario"),
    ],
)
def test_a_typed_scenario_opens_or_says_why_not(phone, tmp_path, text, said):
    phone.open(SUPERCARS, {"blue": "3c"})
    (tmp_path / "typed.yaml").write_bytes(text.encode())
    open_file(phone, tmp_path / "typed.yaml")
    assert (said in phone.notice, "fault" in phone.notice) == (True, False)
    assert phone.drawn() == ({"blue": "3c"} if said else {"red": "9b"})


def test_a_refused_speed_is_saved_with_its_scenario(phone, pitboard, tmp_path):
    phone.open(SUPERCARS, TWO_CARS)
    phone.press("Ask about something else", "180 mph")
    path = saved(phone, tmp_path)
    assert ("speed: 180" in path.read_text(encoding="utf-8"), pitboard("check", path).exit_code) == (True, 0)


def test_the_cars_are_shown_while_python_starts(phone, at_the_pits, built):
    context = phone.page.context.browser.new_context()
    context.add_init_script("window.Worker = class { postMessage() {} }")  # so that it never does
    page = context.new_page()
    page.goto(phone.address + phone.link)
    page.locator("[data-car]").first.wait_for()
    shown = page.locator("[data-car]").evaluate_all(
        "all => all.map(car => [car.dataset.car, car.dataset.at])"
    )
    context.close()
    assert dict(shown) == phone.drawn()
