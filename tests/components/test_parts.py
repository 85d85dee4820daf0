"""The shipped kits."""

from collections import Counter
from functools import cache

import pytest
from PIL import ImageChops, ImageStat

from generator.art.colours import on
from generator.art.emblems import emblem
from generator.art.icons import icon
from generator.art.theme import BLEED, CARD_SIZES, INK, PAPER, SAFE, SMALLEST_TYPE, RenderOptions
from generator.components.edition import Edition
from generator.components.part_kinds import CARDS, SHEETS, TOKENS
from generator.drawing.raster import to_image
from generator.drawing.shapes import Circle, Drawing, Rect, Style, Use, at, centred
from generator.games.thunder_alley.parts.art.wear import wear_token
from generator.model.problems import InputError
from tests.components.reading import by_id, pictures, placed, words, written
from tests.making import parts

GAMES = ("thunder-alley", "world-supercars")


@pytest.fixture(scope="module")
def kit(content):
    @cache
    def made(game, players=None, size="poker", low_ink=False):
        return parts(
            content.game(game), RenderOptions(card_size=size, low_ink=low_ink), Edition(players=players)
        )

    return made


def copies(components):
    return sum(component.copies for component in components)


def sides(part):
    return {side for each in part.components for side in (each.front, each.back) if side}


@pytest.mark.slow
def test_thunder_alley_has_everything_in_its_box(kit):
    box = by_id(kit("thunder-alley"))
    counts = {name: copies(box[name]) for name in ("race-cards", "event-cards", "cars", "team-sheets")}
    assert counts == {"race-cards": 84, "event-cards": 26, "cars": 42, "team-sheets": 7}
    assert len(box["wear-markers"]) == 8
    assert [each.number for each in box["markers"] if each.subject == "position"] == list(range(1, 22))
    assert box["player-aids"] and box["score-sheets"]


@pytest.mark.parametrize("game", GAMES)
def test_ids_are_unique_and_each_part_has_one_size(kit, game):
    ids = [each.id for part in kit(game) for each in part.components]
    assert len(ids) == len(set(ids))
    for part in kit(game):
        ((width, height),) = {(side.width, side.height) for side in sides(part)}
        assert width <= 190 and height <= 255
        assert all(side.title for side in sides(part))
        if part.kind == CARDS:
            assert len({each.back for each in part.components}) == 1


@pytest.mark.slow
@pytest.mark.parametrize("size", CARD_SIZES)
@pytest.mark.parametrize("game", GAMES)
def test_text_is_large_enough_and_clear_of_the_cut(kit, game, size):
    for part in kit(game, size=size):
        margin = 0.5 if part.kind == TOKENS else SAFE - 0.01
        for side in sides(part):
            for line in written(side):
                assert line.size >= SMALLEST_TYPE - 0.01, (side.title, line)
                room = min(line.left, line.top, side.width - line.right, side.height - line.bottom)
                assert room >= margin, (side.title, line)


@pytest.mark.parametrize("size", CARD_SIZES)
def test_cards_are_of_the_size_asked_for(kit, size):
    front = by_id(kit("thunder-alley", size=size))["event-cards"][0].front
    assert (front.width, front.height) == CARD_SIZES[size]


@pytest.mark.parametrize("game", GAMES)
def test_art_covers_the_whole_bleed(kit, game):
    for part in kit(game):
        for side in (part.components[0].front, part.components[0].back) if part.kind != SHEETS else ():
            width, height = side.width + 2 * BLEED - 0.6, side.height + 2 * BLEED - 0.6
            under = Rect(0, 0, width, height, Style(fill="#ff00ff"))
            image = to_image(Drawing(width, height, (under, Use(side, at(BLEED - 0.3, BLEED - 0.3)))), 60)
            assert (255, 0, 255) not in {colour for _, colour in image.convert("RGB").getcolors(10**6)}, (
                part.id
            )


def test_a_race_card_shows_all_its_facts(kit, content):
    game = content.game("thunder-alley")
    emblems = {emblem(team.emblem, on(team.colour)): team.id for team in game.teams}
    summaries = {movement.id: movement for movement in game.movements}
    for card, component in zip(game.race_deck, by_id(kit("thunder-alley"))["race-cards"], strict=True):
        design, lines = card.design, Counter(line.text for line in written(component.front))
        assert Counter(map(str, (design.speed, design.pit_exit, card.number))) <= lines
        assert design.name in words(component.front) and lines[summaries[design.movement].name]
        assert (summaries[design.movement].text in words(component.front)) == (not design.text)
        assert tuple(emblems[use[2]] for use in pictures(component.front, emblems)) == card.team_bar


def test_a_fanned_hand_shows_speed_type_and_wear(kit, content):
    top_gear = next(each for each in by_id(kit("thunder-alley"))["race-cards"] if each.subject == "top-gear")
    gear = next(wear for wear in content.game("thunder-alley").wear if wear.id == "transmission")
    speed = max(written(top_gear.front), key=lambda line: line.size)
    shown = pictures(top_gear.front, {wear_token(gear, False), icon("solo", INK), icon("solo", PAPER)})
    assert (speed.text, speed.right < 16) == ("8", True)
    assert [x < 6 for x, _, _ in shown] == [True, True]


def test_an_event_names_its_flag_in_words(kit):
    events = {each.subject: words(each.front) for each in by_id(kit("thunder-alley"))["event-cards"]}
    assert "Yellow flag" in events["collision"] and "Green flag" not in events["collision"]
    assert "Green flag, then red" in events["rain"]


def test_a_car_has_a_light_and_a_dark_side_even_in_grey(kit):
    for car in by_id(kit("thunder-alley"))["cars"][::6]:
        light, dark = (
            ImageStat.Stat(to_image(side, 60).convert("L")).mean[0] for side in (car.front, car.back)
        )
        assert light > dark + 50
        assert (car.front.width, car.front.height) == (24, 12)


def test_a_holding_box_has_room_for_six_markers(kit):
    box = by_id(kit("thunder-alley"))
    marker = box["wear-markers"][0].front.width
    slots = [
        shape
        for shape, _ in placed(box["team-sheets"][0].front.shapes)
        if isinstance(shape, Circle) and shape.style.dash
    ]
    assert len(slots) == 6 * 6
    assert all(max(abs(a.x - b.x), abs(a.y - b.y)) >= marker for a in slots for b in slots if a is not b)


def test_the_back_of_a_speed_card_does_not_show_which_end_is_played(kit):
    back = by_id(kit("world-supercars"))["speed-cards"][0].back
    upright, turned = (
        to_image(
            Drawing(back.width, back.height, (centred(back, back.width / 2, back.height / 2, angle=angle),)),
            100,
        )
        for angle in (0, 180)
    )
    assert max(ImageStat.Stat(ImageChops.difference(upright, turned)).mean) < 1


def test_every_speed_of_every_model_can_be_chosen(kit, content):
    game = content.game("world-supercars")
    wanted = {str(mph) for mph in range(0, max(model.top_speed for model in game.models) + 1, 20)}
    for livery in game.liveries:
        hand = [each for each in by_id(kit("world-supercars"))["speed-cards"] if each.subject == livery.id]
        assert {line.text for each in hand for line in written(each.front) if line.size > 25} == wanted


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_low_ink_says_the_same_on_white(kit, game):
    for full, low in zip(kit(game), kit(game, low_ink=True), strict=True):
        for one, other in zip(full.components, low.components, strict=True):
            assert Counter(words(one.front).split()) == Counter(words(other.front).split())
        lightness = ImageStat.Stat(to_image(low.components[0].front, 40).convert("L")).mean[0]
        assert lightness > (160 if low.id == "cars" else 200), low.id


@pytest.mark.slow
@pytest.mark.parametrize(("players", "cars"), [(2, 12), (3, 15), (4, 16), (7, 21)])
def test_players_trim_thunder_alley(kit, players, cars):
    box, whole = by_id(kit("thunder-alley", players)), by_id(kit("thunder-alley"))
    assert (len(box["cars"]), len(box["team-sheets"]), len(box["race-cards"])) == (cars, players, 84)
    assert sum(each.subject == "position" for each in box["markers"]) == cars
    share = copies(box["wear-markers"]) / copies(whole["wear-markers"])
    assert cars / 21 + 0.1 < share < 1 if cars < 21 else share == 1


def test_players_trim_world_supercars(kit):
    box = by_id(kit("world-supercars", 3))
    assert (
        len(box["cars"])
        == len({each.subject for each in box["speed-cards"]})
        == copies(box["log-sheets"])
        == 3
    )
    assert next(each.copies for each in box["markers"] if each.subject == "speed-peg") == 3


@pytest.mark.parametrize("players", [2, 8])
def test_everyone_can_drive_the_standard_at_once(kit, content, players):
    sheets = by_id(kit("world-supercars", players))["car-sheets"]
    standard = next(each.front for each in sheets if each.subject == "standard")
    assert len(sheets) == len(content.game("world-supercars").models)
    assert copies(each for each in sheets if standard in (each.front, each.back)) == players


@pytest.mark.parametrize("players", [0, 8])
def test_a_count_of_players_out_of_range_is_refused(content, players):
    with pytest.raises(InputError, match="is for 2 to 7 players"):
        parts(content.game("thunder-alley"), RenderOptions(), Edition(players=players))
