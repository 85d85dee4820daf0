"""The season keeper in a real browser, by taps."""

import pytest

from tests.desk.phone import SCREEN, Phone
from tests.seasons.leagues import EXAMPLE, HEAD, NASTY, RACES, SAVED, rows, scored, write
from tests.seasons.phone import KeeperPhone

TEAMS = {
    "red": "Wildfire Works",
    "blue": "Bluebolt Garage",
    "green": "Cloverleaf Speed",
    "pink": "Heartbreak Motors",
}


@pytest.fixture(scope="module")
def phone(browser, built):
    context = browser.new_context(**SCREEN, permissions=["clipboard-read", "clipboard-write"])
    phone = KeeperPhone(context, built / "site")
    yield phone
    context.close()
    assert phone.trouble == []


def named(**points):
    return [(TEAMS[team], total) for team, total in points.items()]


def test_sixteen_cars_take_under_thirty_taps_and_the_file_scores_the_same(phone, pitboard, tmp_path):
    phone.start(NASTY)
    assert "The file is the safe copy" in phone.page.inner_text("#keeper")
    phone.taps = 0
    phone.press("Enter a result", "Tinpot Bullring")
    phone.tap(*(f"{team}-{number}" for number in range(1, 5) for team in TEAMS))
    phone.tap("red-1 led 2", "blue-1 led 4", "green-1 led 1", "pink-1 led 1", "pink-4 led 3")
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360
    phone.press("Save the race")
    assert phone.taps == 24
    # Red 46+39+35+31+1, blue 42+38+34+30+2, green 41+37+33+29+1, pink 40+36+32+28+2.
    assert phone.table() == named(red=152, blue=146, green=141, pink=138)
    assert phone.page.inner_text("#keeper h1") == NASTY
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 360
    found = scored(pitboard, phone.save(tmp_path / "saved.yaml"))
    assert (found["title"], rows(found["teams"])[:2]) == (NASTY, [("red", 152, 1), ("blue", 146, 0)])
    assert "order: red-1 blue-1 green-1" in (tmp_path / "saved.yaml").read_text(encoding="utf-8")
    assert "Not saved" not in phone.page.inner_text("#keeper")


def test_a_file_is_opened_corrected_and_shared(phone, tmp_path):
    write(tmp_path / "short.yaml", SAVED.replace("Clean Air", "clean-air"))
    phone.go("#game=")
    phone.choose(
        "Open a file", write(tmp_path / "league.yaml", f"{HEAD}{RACES}  - saved: short.yaml  # last")
    )
    assert "This season names short.yaml" in phone.page.inner_text("#keeper")
    phone.choose("Choose the files", tmp_path / "short.yaml")
    assert phone.table() == named(blue=173 + 44, red=165 + 47, green=72)
    first = phone.page.locator(".season-result").first
    for _ in range(3):  # open, shut and open again
        phone.touch(first.locator("summary"))
    assert first.locator("table").count() == 2
    assert "48 + 40" in first.inner_text()
    phone.press("Correct or plan", "2. Coyote Canyon")
    phone.tap("red-2 up", "red away")
    phone.press("Save the race")
    # Race 2 is now red-2 46+1+1 and red-1 40, blue 42+41, and green 83-5. Blue-1's marker went with the win.
    corrected = named(red=88 + 88 + 47, blue=84 + 83 + 44, green=78)
    assert phone.table() == corrected
    phone.press("Share a link")
    link = phone.page.evaluate("navigator.clipboard.readText()")
    count = phone.page.evaluate("Desk.seasons.all().length")
    phone.go(link.removeprefix(phone.address))
    assert (phone.table(), phone.page.evaluate("Desk.seasons.all().length")) == (corrected, count)
    phone.go(link.removeprefix(phone.address)[:-9])
    assert "part of it is missing" in phone.notice


def test_a_mistake_is_told_and_loses_no_tap(phone):
    phone.start("Cup", "drop-worst 1")
    phone.press("Enter a result")
    phone.tap("red-1", "blue-1", "red-2")
    phone.press("Save the race")
    assert "lue has 1 car in this race, and red has 2" in phone.notice
    phone.tap("tinpot-bullring")
    assert phone.notice == ""
    phone.page.reload()
    phone.wait()
    phone.tap("blue-2")
    phone.press("Save the race", "Enter a result")
    phone.tap("blue-1", "green-1")
    phone.press("Save the race")
    # Red is absent from race 2, and drops its 42-5. Green drops the race that it missed.
    assert phone.table() == named(red=48 + 41, blue=42 + 40, green=42)


def test_a_bad_file_is_told_with_its_line(phone, tmp_path):
    phone.go("#game=")
    phone.choose(
        "Open a file",
        write(tmp_path / "gp.yaml", "title: GP\ngame: world-supercars\nraces:\n- order: red red"),
    )
    assert "gp.yaml:4: red is placed twice" in phone.notice
    phone.choose("Open a file", write(tmp_path / "gp.yaml", "title: GP\nraces: [\n"))
    assert "not valid YAML" in phone.notice


def test_the_example_page_leads_to_the_keeper_with_the_same_tables(phone, built, pitboard):
    expected = [(row["name"], row["points"]) for row in scored(pitboard, EXAMPLE)["teams"]]
    phone.page.goto((built / "site/thunder-alley/seasons/bot-cup.html").as_uri())
    assert phone.table() == expected
    phone.page.get_by_role("link", name="Open in the season keeper").tap()
    phone.page.wait_for_url("**/desk/season/*")
    phone.wait()
    assert phone.table() == expected


def test_the_desk_takes_the_totals_and_the_last_winner_and_gives_back_the_result(phone, built, tmp_path):
    phone.go("#game=")
    phone.choose("Open a file", write(tmp_path / "desk.yaml", HEAD.replace("Thursday", "Desk") + RACES))
    link = phone.control("Race at the desk").get_attribute("href").partition("#")[2]
    desk = Phone(phone.page.context, built / "site", f"#{link}")
    assert "So far: blue 173, red 165, green 72" in desk.text("#desk-dialog")
    desk.press("Out", group="green")
    desk.press("Start the race")
    race = desk.scenario
    assert race["circuit"] == "kestrel-ridge-tri-oval"
    assert len(race["cars"]) == 4
    assert (race["season"]["last-winner"], race["season"]["absent"]) == ("blue", ["green"])
    # The same race, with only its last turn to end.
    cars = {"red-2": {"status": "finished", "led": 1}, "blue-2": {"status": "finished", "led": 3}}
    cars |= {"blue-1": {"status": "finished"}, "red-1": {"status": "retired"}}
    kept = {key: race[key] for key in ("title", "circuit", "season")}
    ending = {"steps": [{"end-turn": "none"}], "desk": {"race": "last-turn", "screen": True}}
    desk.follow(desk.link_to("thunder-alley", cars, **kept, **ending))
    # Red has 46+1 and 40, blue 42+1+1 and 41, and green 85-5.
    assert "The season: blue 258, red 252, green 152" in desk.text("#desk")
    address = desk.page.get_by_role("link", name="Add to a season").get_attribute("href")
    desk.page.close()
    assert desk.trouble == []
    phone.go("#" + address.partition("#")[2])
    phone.press("Save the race")
    assert phone.table() == named(blue=258, red=252, green=152)
    assert "Races run: 3 of 3" in phone.page.text_content("#keeper")


def test_the_usual_team_size_follows_the_teams_that_come_to_the_next_race(phone, built, tmp_path):
    order = " ".join(f"{team}-{number}" for team in ("red", "blue", "green") for number in range(1, 6))
    phone.go("#game=")
    phone.choose(
        "Open a file", write(tmp_path / "back.yaml", f"{HEAD}races: [{{order: {order}, absent: pink}}]")
    )
    link = phone.control("Race at the desk").get_attribute("href").partition("#")[2]
    desk = Phone(phone.page.context, built / "site", f"#{link}")
    desk.press("Start the race")
    assert len(desk.scenario["cars"]) == 4 * 4
    desk.page.close()


def test_a_saved_races_link_replays_it_at_the_desk(phone, built):
    phone.page.goto((built / "site/thunder-alley/seasons/bot-cup.html").as_uri())
    first = phone.page.locator(".season-result[open] tbody .season-name").first.get_attribute("title")
    phone.page.get_by_role("link", name="Replay it at the desk").tap()
    phone.page.wait_for_selector("#desk[aria-busy=false] .desk-standings")
    assert phone.page.locator(".desk-standings li b").first.text_content() == first
