"""Kits from content that someone has changed."""

from dataclasses import replace
from typing import get_args

import pytest

from generator.art.theme import SAFE, RenderOptions
from generator.components.edition import Edition
from generator.model.icons import Emblem
from generator.model.label import Label
from generator.model.problems import InputError
from tests.components.reading import by_id, words, written
from tests.making import parts


def first_changed(things, **changes):
    return (replace(things[0], **changes), *things[1:])


def few_cards(game):
    return replace(game, cards=game.cards[:2], events=game.events[:2])


def assert_all_inside(components):
    for each in components:
        for line in written(each.front):
            assert (
                line.right <= each.front.width - SAFE + 0.01
                and line.bottom <= each.front.height - SAFE + 0.01
            )


def test_the_largest_tables_and_the_most_teams_fit(content):
    game = few_cards(content.game("thunder-alley"))
    teams = [
        replace(game.teams[0], id=name, name=f"Team {name}", emblem=name, cars=12)
        for name in get_args(Emblem)
    ]
    more_wear = [replace(game.wear[0], id=f"w{n}", name=f"Wear {n}") for n in range(8)]
    game = replace(
        game,
        teams=tuple(teams),
        penalties=tuple(range(20)),
        points=tuple(range(999, 939, -1)),
        wear=(*game.wear, *more_wear),
    )
    box = by_id(parts(game, RenderOptions(card_size="mini")))
    assert (len(box["cars"]), len(box["team-sheets"])) == (144, 24)
    assert "19 −19 20+ Retires" in words(box["team-sheets"][0].front)
    assert "60 940" in words(box["score-sheets"][0].front)
    assert_all_inside((box["team-sheets"][1], *box["score-sheets"]))


def test_a_car_with_long_tracks_moves_all_car_sheets_to_a_whole_page(content):
    game = content.game("world-supercars")
    game = replace(game, models=first_changed(game.models, top_speed=400, tyres=20, brakes=20, engine=20))
    box = by_id(parts(game, RenderOptions(), Edition(players=2)))
    assert {each.front.height for each in box["car-sheets"]} == {255}
    assert "20 → 400" in words(box["car-sheets"][0].front)
    assert len(box["speed-cards"]) == 2 * 11
    assert_all_inside(box["car-sheets"])


@pytest.mark.parametrize("size", ["poker", "mini"])
def test_a_kit_in_greek_and_polish(content, size):
    game = few_cards(content.game("thunder-alley"))
    translated = {
        "pit-exit": "Wyjazd z boksu",
        "team-bar": "Σειρά ομάδων",
        "race-card": "ΑΓΩΝΑΣ",
        "retires": "Wycofany",
    }
    game = replace(
        game,
        labels=game.labels | {key: Label(text=text) for key, text in translated.items()},
        cards=first_changed(
            game.cards, name="Zażółć gęślą jaźń", text="Τα πλάγια βήματα δεν κοστίζουν.", wear="tires"
        ),
        wear=first_changed(game.wear, name="Φθορά ελαστικών"),
        markers=first_changed(game.markers, name="Klasyfikacja"),
    )
    box = by_id(parts(game, RenderOptions(card_size=size), Edition(players=2)))
    said = words(box["race-cards"][0].front)
    for text in ("Zażółć gęślą jaźń", "Τα πλάγια βήματα δεν κοστίζουν.", "Wyjazd z boksu", "Φθορά ελαστικών"):
        assert text in said
    assert "ΑΓΩΝΑΣ" in words(box["race-cards"][0].back)
    assert words(box["wear-markers"][0].front) == "Φθορά ελαστικών"


def test_every_text_that_cannot_be_set_is_named_at_once_with_its_line(content):
    game = few_cards(content.game("thunder-alley"))
    long, strange = game.cards[0], game.events[0]
    game = replace(
        game,
        cards=first_changed(game.cards, text="far too long " * 80),
        events=first_changed(game.events, name="赛车"),
        teams=first_changed(game.teams, name="Team 🏁"),
        labels=game.labels | {"turn": replace(game.labels["turn"], text="and so on " * 400)},
    )
    with pytest.raises(InputError) as caught:
        parts(game, RenderOptions(), Edition(players=2, teams=(game.teams[0].id,)))
    causes = {problem.origin: problem.cause for problem in caught.value.problems}
    assert long.name in causes[long.origin] and "does not fit" in causes[long.origin]
    assert "U+8D5B" in causes[strange.origin]
    assert "U+1F3C1" in causes[game.teams[0].origin]
    assert "does not fit" in causes[game.labels["turn"].origin]
    assert [problem.origin for problem in caught.value.problems].count(long.origin) == 1


def test_a_label_that_is_too_long_is_blamed_and_not_the_cards(content):
    game = few_cards(content.game("thunder-alley"))
    label = replace(game.labels["pit-exit"], text="The speed at which a car leaves the pits")
    with pytest.raises(InputError) as caught:
        parts(replace(game, labels=game.labels | {"pit-exit": label}), RenderOptions(), Edition(players=2))
    assert [problem.origin for problem in caught.value.problems] == [label.origin]


def test_content_with_too_little_in_it_is_refused(content):
    game = few_cards(content.game("thunder-alley"))
    with pytest.raises(InputError) as caught:
        parts(replace(game, movements=game.movements[:1]), RenderOptions(), Edition(players=4))
    assert "nothing sums up the movement 'draft'" in str(caught.value)


def test_a_missing_label_is_named(content):
    game = few_cards(content.game("thunder-alley"))
    labels = {key: label for key, label in game.labels.items() if key not in ("total", "pit-exit")}
    with pytest.raises(InputError) as caught:
        parts(replace(game, labels=labels), RenderOptions(), Edition(players=2))
    assert "labels.yaml: the label 'total' is missing" in str(caught.value)
    assert "pit_exit" in str(caught.value)


def test_a_layout_in_the_content_folder_replaces_one_side_of_one_deck(content, tmp_path):
    (tmp_path / "event-card.yaml").write_text("front: [{text: '{{ name }} ({{ flag }})'}]", encoding="utf-8")
    box = by_id(
        parts(few_cards(content.game("thunder-alley")), RenderOptions(layouts=tmp_path), Edition(players=2))
    )
    assert words(box["event-cards"][0].front) == "Blown Engine (yellow)"
    assert "EVENT" in words(box["event-cards"][0].back)
    assert "Team Bar" in words(box["race-cards"][0].front)


def test_a_layout_with_a_mistyped_name_is_not_passed_over(content, tmp_path):
    (tmp_path / "race_cards.yaml").write_text("front: []", encoding="utf-8")
    with pytest.raises(InputError, match="did you mean 'race-card'"):
        parts(few_cards(content.game("thunder-alley")), RenderOptions(layouts=tmp_path), Edition(players=2))
