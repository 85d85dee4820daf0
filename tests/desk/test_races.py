"""The race screen, by real taps on a small phone."""

import re

import pytest

from tests.desk.phone import Phone
from tests.desk.racing import ALLEY, SUPERCARS, link_of, play_on, started, until


def in_view(phone, space):
    return phone.on_screen(phone.cell(space))


def test_the_form_shows_circuits_and_sets_the_laps_and_the_cars(phone):
    phone.follow(f"#race={ALLEY}")
    tile = phone.button("Tinpot Bullring")
    assert "36 sectors · 4 laps" in tile.text_content()
    phone.page.wait_for_function(
        "(picture) => picture.naturalWidth > 0", arg=tile.locator("img").element_handle()
    )
    phone.new_race(ALLEY, "Tinpot Bullring", {"red": "Player", "blue": "Rival"}, laps=1, cars=2)
    assert (phone.scenario["laps"], sorted(phone.drawn())) == (1, ["blue-1", "blue-2", "red-1", "red-2"])
    assert "Lap 1 of 1" in phone.text("#desk-menu")
    assert phone.text(".race-go h2") == "Your go, red"
    assert "legal" not in phone.text("#desk").lower()


def test_a_move_takes_three_taps_and_a_rivals_none_and_those_can_be_stepped_through(phone):
    roles = {"red": "Player", "blue": "Rival"}
    phone.new_race(ALLEY, "Tinpot Bullring", roles, cars=3)
    first, phone.taps = phone.scenario, 0
    phone.press("red-1")
    assert phone.page.locator(".race-card img").count() > 0
    phone.touch(phone.page.locator(".race-card").first)
    if phone.page.locator(".race-ends").count():
        phone.touch(phone.page.locator(".race-ends button").filter(has_not_text="branch").first)
    while "activate?" not in phone.prompt:  # a card's special is no ordinary move
        phone.play_on(1)
    moved = [step["activate"] for step in phone.scenario["steps"][len(first["steps"]) :]]
    assert ([car[:-2] for car in moved], phone.taps <= 3) == (["red", "blue"], True)
    after = phone.scenario
    phone.press("A move back")
    assert (phone.scenario["steps"], phone.on_screen(phone.button("Play on"))) == (after["steps"][:-1], True)
    phone.press("A move on")
    assert phone.scenario == after
    phone.press("Undo")
    assert (phone.scenario["steps"], phone.text(".race-go h2")) == (first["steps"], "Your go, red")


def test_rivals_move_in_sight_and_can_be_paused(phone, built, content):
    page = until(started(content.game(SUPERCARS), ["red"], ["blue", "green", "yellow"]), "rival")
    slow = Phone(phone.page.context, built / "site", f"#game={SUPERCARS}", pace="Slow")
    slow.page.evaluate("(link) => { location.hash = link }", link_of(phone, page))
    slow.page.locator(".race-go", has_text="rival").wait_for()
    slow.page.get_by_role("button", name="Pause").tap()
    slow.wait()
    assert slow.on_screen(slow.button("Play on"))
    assert slow.page.locator(".desk-route").count() > 0
    slow.page.close()


def test_the_road_ahead_and_the_stocks_are_in_view_when_a_speed_is_chosen(phone, content):
    page = until(started(content.game(SUPERCARS), ["red"], ["blue"], circuit="meridian-park"), "speed", 3)
    phone.follow(link_of(phone, page))
    for _ in range(4):
        row = int(phone.drawn()["red"][:-1])
        rows = phone.page.locator("[data-space] rect").evaluate_all(
            """(all) => all.filter((each) => {
              const { left, right } = each.getBoundingClientRect();
              return right > 0 && (left + right) / 2 < innerWidth;
            }).map((each) => parseInt(each.parentNode.dataset.space))"""
        )
        assert {(row + ahead - 1) % 62 + 1 for ahead in range(10)} <= set(rows)
        assert re.fullmatch(r"Tyres \d Brakes \d Engine \d", phone.text(".race-go .race-wear"))
        assert all(phone.on_screen(speed) for speed in phone.page.locator(".race-speed").all())
        phone.play_on(1)
        while "What speed" not in phone.prompt:
            phone.play_on(1)


def racing(phone, game, cars, race):
    phone.follow(phone.link_to(game, cars, desk={"race": race, "deal": [1, 0], "screen": True}))


def test_a_speed_that_reaches_a_corner_too_fast_is_not_called_free(phone):
    # The corner starts at row 33, where the inside lane's first space is two rows long and named 34a.
    racing(phone, SUPERCARS, {"red": {"at": "27c", "speed": 120}}, "race-corner")
    assert "6 rows ahead, and its lanes allow 60 / 80 mph" in phone.text("#desk-question")
    offers = [phone.button(f"{speed} mph").text_content() for speed in (100, 120)]
    assert offers == ["100 mph free", "120 mph may cost Tyres"]


def test_the_pit_lane_is_the_last_place_offered(phone):
    racing(phone, SUPERCARS, {"red": {"at": "39a", "speed": 60}}, "race-pit-lane")
    phone.press("60 mph")
    assert phone.page.locator(".race-ends b").all_text_contents() == ["2c", "2b", "2a", "2p"]
    phone.press("2p")
    assert phone.drawn()["red"] == "2p"


def test_wear_is_named_as_the_cause_of_a_cards_lost_mp(phone, content):
    page = until(started(content.game(ALLEY), ["red"], ["blue"], cars=1), "card")
    for _ in range(3):
        page.do("correct", car="red-1", label="Wear", option="Body", amount=1)
    phone.follow(link_of(phone, page))
    assert "3 wear markers slow red-1" in phone.text("#desk-question")


def test_a_retirement_leads_the_news_and_a_retired_winner_was_not_first_home(phone, content):
    item = {"remarks": ["The flag is yellow."], "cars": [["a", "a is on 6a."], ["b", "b retires."]]}
    assert phone.page.evaluate("(item) => Desk.raceScreen.lines(item)", item)[0] == "b retires."
    page = started(content.game(ALLEY), ["red", "blue"], cars=1)
    while question := page.view["question"]:
        labels = [label for label, _ in question["choices"]]
        page.do("choose", index=next((n for n, label in enumerate(labels) if "retire" in label), 0))
    phone.follow(link_of(phone, page))
    assert f"{page.view['go']['order'][0]} lasted longest" in phone.text(".race-winner")


def test_lapped_cars_retire_in_one_sentence_and_a_pass_does_not_show_the_event_again(phone):
    cars = {
        "red-1": {"at": "20a", "lap": 2},
        "blue-1": {"at": "25a", "lap": 2},
        "red-2": "15a",
        "blue-2": "17a",
    }
    race = {"circuit": "tinpot-bullring", "rivals": ["blue"], "desk": {"race": "lapped", "screen": True}}
    phone.follow(phone.link_to(ALLEY, cars, steps=[{"end-turn": "tight"}], **race))
    told = phone.text(".race-told")
    assert "Still lapped as the turn ends, red-2 and blue-2 retire." in told
    assert told.count("retire") == 1
    shown = """(changes) => {
      const state = { news: [{ title: "the turn ends" }], auto: true, ...changes };
      return Boolean(Desk.raceScreen.watched({ state, watching: null }));
    }"""
    assert [phone.page.evaluate(shown, {"newsIsOld": old}) for old in (False, True)] == [True, False]


def test_the_car_in_hand_is_the_one_whose_route_is_asked_for(content):
    seconds = 0
    for seed in range(8):
        page = started(content.game(ALLEY), ["red"], ["blue"], seed, cars=2, more={"laps": 1})
        played = None
        while question := page.view["question"]:
            go, labels = page.view["go"], [label for label, _ in question["choices"]]
            if question["mover"]:
                assert go["car"] == question["mover"]["car"]
                seconds += go["car"] != played
            played = go["car"] if go["asks"] == "card" else played
            if cards := [n for n, label in enumerate(labels) if label.startswith("Teamwork")]:
                page.do("choose", index=cards[0])
            else:
                play_on(page)
        if seconds:
            break
    assert seconds


def test_wear_is_on_a_car_and_on_its_button_and_the_rules_are_a_tap_away(phone, content):
    page = until(started(content.game(ALLEY), ["red"], ["blue"], cars=3), "activate", 3)
    car = page.view["question"]["choices"][0][0]
    page.do("correct", car=car, label="Wear", option="Body", amount=1)
    count = next(row[10][0] for row in page.view["board"]["cars"] if row[0] == car)
    phone.follow(link_of(phone, page))
    assert "Body 1" in phone.button(car).text_content()
    assert phone.text(f'[data-car="{car}"] .desk-wear') == str(count)
    phone.press("Why?")
    assert phone.page.locator("#desk-dialog .desk-steps a").count() > 0
    phone.press("Close", "Standings")
    assert "Points" not in phone.text(".desk-standings")
    phone.press("Close")


def test_a_hand_of_five_is_in_view_at_once(phone, content):
    page = until(started(content.game(ALLEY), ["red"], ["blue", "green", "yellow"], seed=3), "card")
    phone.follow(link_of(phone, page))
    assert [phone.on_screen(each) for each in phone.page.locator(".race-card small + small").all()] == [
        True
    ] * 5


def test_cars_that_always_come_along_are_named_once(phone):
    race = {"circuit": "kestrel-ridge-tri-oval", "desk": {"race": "along", "screen": True}}
    phone.follow(phone.link_to(ALLEY, {"red-1": "14b", "blue-1": "13b", "blue-2": "12b"}, **race))
    phone.press("red-1", "Out in Front")
    assert "It takes blue-1 and blue-2 along." in phone.text(".desk-answers")
    assert "blue" not in phone.text(".race-ends")


def test_a_long_list_of_choices_says_that_it_goes_on(phone, content):
    page = until(started(content.game(ALLEY), ["red", "blue"], seed=None), "card")
    phone.follow(link_of(phone, page, screen=False))
    assert all(card.name in phone.text("#desk-question") for card in content.game(ALLEY).cards)
    phone.page.locator(".desk-answers.desk-more").wait_for()
    phone.page.locator(".desk-answers").evaluate("(list) => list.scrollTo(0, list.scrollHeight)")
    phone.page.locator(".desk-answers:not(.desk-more)").wait_for()
    assert phone.on_screen(phone.button("No card"))


@pytest.mark.parametrize("name", [ALLEY, SUPERCARS])
def test_with_a_paper_board_a_rivals_route_is_in_view_and_waits(phone, content, name):
    page = until(started(content.game(name), ["red"], ["blue"]), "rival", 3)
    route = page.view["go"]["coming"]["route"]
    phone.follow(link_of(phone, page, screen=False))
    assert route and all(in_view(phone, space) for space in route)
    assert phone.page.locator("polyline.desk-route").count() == len(route)
    assert re.search("blocks|its pace", phone.text("#desk-question"))
    phone.press("Done")
    assert route[-1] in phone.drawn().values()


def test_each_hand_is_hidden_until_the_phone_is_passed(phone, content):
    def cards_in_sight():
        return phone.page.locator('#desk-question img[src*="/race-"]').count()

    phone.new_race(ALLEY, "Tinpot Bullring", {"red": "Player", "blue": "Player"})
    first = phone.prompt
    assert ("Pass the phone" in first, cards_in_sight()) == (True, 0)
    phone.press("I am")
    assert cards_in_sight() == 7
    while "Pass the phone" not in phone.prompt:
        phone.play_on(1)
    assert (phone.prompt != first, cards_in_sight()) == (True, 0)


def test_a_car_with_one_speed_is_not_asked_and_the_phone_is_not_passed_to_it(phone):
    cars = {"red": {"at": "5a", "speed": 60}, "blue": {"at": "3c", "spun": True, "engine": 0}}
    phone.follow(phone.link_to(SUPERCARS, cars, desk={"race": "race-spun", "deal": [1, 0], "screen": True}))
    phone.press("I am red", "60 mph")
    assert phone.prompt.startswith("Where does red end?")
    assert phone.scenario["desk"]["draft"]["turn"]["blue"] == {"speed": 60}


def test_the_end_names_the_winner_and_charts_the_places(phone, content, pitboard, tmp_path):
    page = started(content.game(ALLEY), ["red"], ["blue"], cars=2, more={"laps": 1})
    phone.follow(link_of(phone, until(page, None)))
    scores = dict(page.ask("standings")["scores"])
    assert phone.prompt.lower() == f"{max(scores, key=scores.get)} wins"
    turns = sum("end-turn" in step for step in page.steps)
    lines = phone.page.locator("[data-line] .edge").evaluate_all("all => all.map(each => each.points.length)")
    assert lines == [turns + 1] * 4
    with phone.page.expect_download() as download:
        phone.press("Save to a file")
    download.value.save_as(tmp_path / "race.yaml")
    assert pitboard("check", tmp_path / "race.yaml").exit_code == 0
    phone.press("Race again")
    assert (phone.scenario["laps"], len(phone.drawn())) == (1, 4)


def test_the_end_says_how_a_tie_broke(phone, content):
    # Both end on row 2, and blue drives five spaces to red's three.
    cars = {"red": {"at": "39a", "lap": 3, "speed": 60}, "blue": {"at": "37c", "lap": 3, "speed": 100}}
    turn = {"red": {"speed": 60, "path": "40a 1a 2a"}, "blue": {"speed": 100, "path": "38c 39c 40c 1c 2c"}}
    phone.follow(phone.link_to(SUPERCARS, cars, steps=[{"turn": turn}], desk={"race": "race-tie"}))
    assert (phone.prompt, "drove 5 spaces to its 3" in phone.text(".race-lesson")) == ("Blue wins", True)


def test_teams_that_are_level_on_points_are_parted_by_their_best_cars(content):
    # 3rd and 6th score as much as 4th and 5th, and the two leaders' teams have one car each.
    game = content.game(ALLEY)
    assert game.points[2] + game.points[5] == game.points[3] + game.points[4]
    order = ["green-1", "pink-1", "blue-1", "red-1", "red-2", "blue-2"]
    cars = {name: {"status": "finished", "place": place} for place, name in enumerate(order, 1)}
    page = started(game, ["red", "blue"])
    page.do("open", scenario={"title": "t", "game": ALLEY, "cars": cars}, race=True)
    result = page.ask("result")
    assert (result["winner"], result["tie"].endswith("decides: blue-1, 3rd.")) == ("blue", True)


def test_a_wide_screen_has_the_printed_board_whose_spaces_can_be_tapped(phone, content):
    page = until(started(content.game(SUPERCARS), ["red"], ["blue"]), "path")
    end = page.ask("destinations")["ends"][0][0]
    phone.page.set_viewport_size({"width": 1280, "height": 720})
    phone.follow(link_of(phone, page))
    assert phone.page.locator("#desk-printed img").get_attribute("src").endswith("practice-circuit.svg")
    assert phone.page.locator("[data-printed]").count() == 2
    phone.touch(phone.page.locator(f'[data-spot="{end}"]'))
    assert phone.drawn()["red"] == end


@pytest.mark.parametrize("name", [ALLEY, SUPERCARS])
def test_the_learning_race_says_who_you_are_and_explains_each_thing_once(phone, built, name):
    phone.follow(f"#learn={name}")
    assert re.search("You are red.* wins", phone.text("#desk-dialog"))
    phone.press("Start the race")
    lessons = []
    for _ in range(7):
        phone.wait()
        lessons += phone.page.locator(".race-lesson").all_text_contents()
        phone.play_on(1)
    assert len(lessons) == len(set(lessons)) >= 2
    learning = phone.scenario
    assert any(not key.startswith("asks") for key in learning["desk"]["told"])
    later = Phone(phone.page.context, built / "site", f"#learn={name}")
    assert (later.scenario, "the race that you left" in later.notice) == (learning, True)
    later.page.close()


def test_a_learning_race_that_does_not_open_is_not_replaced_in_silence(phone):
    link = phone.link_to(SUPERCARS, {}, circuit="gone")
    left = {"race": f"learn-{SUPERCARS}-0", "link": link, "name": "Gone", "over": False}
    phone.page.evaluate("(left) => Desk.stored('races', [left])", left)
    phone.follow(f"#learn={SUPERCARS}")
    assert phone.notice.endswith("The one that you left did not open: it names no circuit that is here.")
    assert "You are red" in phone.text("#desk-dialog")
    phone.page.evaluate("Desk.stored('races', null)")


def test_a_new_race_records_its_circuits_pace(phone):
    phone.new_race("world-supercars", "Porto Lanterna", {"red": "Player", "blue": "Rival"})
    assert phone.scenario["pace"] == {"lead": -1, "catch-up": 4}
    phone.new_race("thunder-alley", "Tinpot Bullring", {"red": "Player", "blue": "Rival"})
    assert phone.scenario["pace"] == {"mp": 2, "run-in": {"sector": 11, "mp": -2}}
