"""Whole races at the desk."""

import re

from tests.desk.phone import Phone
from tests.desk.services import Page

ALLEY, SUPERCARS = "thunder-alley", "world-supercars"


def test_the_desk_deals_and_hides_each_hand_until_the_phone_is_passed(phone, content):
    names = [card.name for card in content.game(ALLEY).cards]

    def cards_in_sight():
        return [name for name in names if name in phone.text("#desk")]

    phone.new_race(ALLEY, "Tinpot Bullring", {"black": "Out"})
    while "Pass the phone" not in phone.prompt or phone.page.locator("[data-car]").count() < 12:
        phone.play_on(1)
    assert cards_in_sight() == []
    first = phone.prompt
    phone.press("I am")
    assert cards_in_sight()
    while "Pass the phone" not in phone.prompt:
        phone.play_on(1)
    assert phone.prompt != first
    assert len(cards_in_sight()) == 1  # the one just played


def test_a_race_is_refereed_to_the_flag_scored_and_saved(phone, content, pitboard, tmp_path):
    """All but its last taps are made under CPython, and reach the phone as a link."""
    page, links = Page(content.game(ALLEY)), []
    race = {"players": ["red"], "rivals": ["blue"], "level": "normal", "options": [], "models": []}
    page.do("new_race", circuit="tinpot-bullring", seed=1, **race)
    while page.view["question"]:
        links.append(page.link)
        method, given = page.moves()[0]
        page.do(method, **given)
    link = links[-8]
    phone.follow(phone.link_to(**link.pop("scenario"), desk=link | {"race": True}))
    phone.play_on(200)
    assert phone.prompt == "The race is over."
    assert "Points: " in phone.text(".desk-standings")
    assert re.search(r"(red|blue) wins: ", phone.result)
    assert phone.page.locator(".desk-standings li").count() == 12
    with phone.page.expect_download() as download:
        phone.press("Save as a scenario")
    download.value.save_as(tmp_path / "race.yaml")
    assert pitboard("check", tmp_path / "race.yaml").exit_code == 0


def test_speeds_are_hidden_and_the_race_outlives_its_tab(phone, built):
    phone.new_race(SUPERCARS, "Practice Circuit", {"yellow": "Out"})
    phone.press("I am red", "100 mph")
    assert "Pass the phone to blue" in phone.prompt
    assert "100 mph" not in phone.text("#desk")
    phone.press("Undo")
    assert "Pass the phone to red" in phone.prompt
    phone.press("Redo")
    race = phone.scenario
    phone.follow(f"#game={ALLEY}")
    later = Phone(phone.page.context, built / "site")
    later.press("Back to the last race")
    assert later.scenario == race
    later.press("I am blue", "60 mph")
    assert "100 mph" in later.text("#desk-sheet")
    later.page.close()


def test_a_table_with_its_own_cards_enters_what_it_draws(phone, content):
    phone.new_race(ALLEY, "Tinpot Bullring", {"black": "Out"}, "We use our own")
    while "Which card" not in phone.prompt:
        assert "Pass the phone" not in phone.prompt
        phone.play_on(1)
    assert all(card.name in phone.text("#desk-question") for card in content.game(ALLEY).cards)


def test_a_lesson_starts_a_race_in_which_rivals_say_where_they_go_and_why(phone):
    for game in (ALLEY, SUPERCARS):
        phone.follow(f"#learn={game}")
        assert (len(phone.scenario["rivals"]), phone.scenario["level"]) == (3, "easy")
        while not (phone.prompt.startswith("Rival") and "moves to" in phone.result):
            assert "Pass the phone" not in phone.prompt
            phone.play_on(1)
        assert phone.page.locator(".desk-choices button").count() == 1
        assert phone.page.locator(".desk-ruling").first.locator(".badge.house").count() > 0


def test_a_learner_who_comes_back_finds_the_race_and_a_new_one_does_not_replace_it(phone, built):
    phone.follow(f"#learn={ALLEY}")
    phone.play_on(4)
    learning = phone.scenario
    later = Phone(phone.page.context, built / "site", f"#learn={ALLEY}")
    assert later.scenario == learning
    assert "the race that you left" in later.notice
    later.new_race(SUPERCARS, "Practice Circuit", {"yellow": "Out"})
    later.menu("Back to the last race")
    assert later.scenario == learning
    later.new_race(SUPERCARS, "Glen Drizzle", {"yellow": "Out"})
    later.menu("Earlier races", "Practice Circuit")
    assert later.scenario["circuit"] == "practice-circuit"
    later.page.close()


def test_a_new_race_records_its_circuits_pace(phone):
    phone.new_race("world-supercars", "Porto Lanterna", {"red": "Player", "blue": "Rival"})
    assert phone.scenario["pace"] == {"lead": -1, "catch-up": 4}
    phone.new_race("thunder-alley", "Tinpot Bullring", {"red": "Player", "blue": "Rival"})
    assert phone.scenario["pace"] == {"mp": 2, "run-in": {"sector": 11, "mp": -2}}
