from functools import partial
from itertools import combinations
from typing import get_args

import pytest

from generator.art.branding import Branding
from generator.art.colours import contrast, on, on_white
from generator.art.emblems import emblem
from generator.art.flags import FLAGS, flag
from generator.art.icons import icon
from generator.art.inline import inline_icons
from generator.art.logos import title_lockup, wordmark
from generator.art.plain import plain_lockup
from generator.art.theme import PAPER
from generator.drawing.shapes import Drawing, Rect, Style, Use
from generator.games.thunder_alley.model.effects import MovementId
from generator.games.thunder_alley.parts.art import poster as alley
from generator.games.thunder_alley.parts.art.card_scenes import CARD_SCENES
from generator.games.thunder_alley.parts.art.scenes import card_scene, movement_scene, scene
from generator.games.thunder_alley.parts.art.wear import wear_token
from generator.games.world_supercars.parts.art import poster as supercars
from generator.games.world_supercars.parts.art.weather import weather_scene
from generator.model.icons import Emblem, Icon, Scene
from generator.racing.art.branding import racing_branding
from generator.racing.art.cars import car, plain_car
from generator.racing.art.profiles import profile
from tests.art.pictures import difference, grey, ink, overhang
from tests.making import kit_of

ICONS, EMBLEMS, SCENES = map(get_args, (Icon, Emblem, Scene))
BRANDINGS = [
    racing_branding(poster, PAPER, partial(scene, "pack")) for poster in (alley.POSTER, supercars.POSTER)
]
BODIES = [alley.POSTER.body, supercars.POSTER.body]
GLYPHS = [(icon, name) for name in ICONS] + [(emblem, name) for name in EMBLEMS]


def alike(images, least):
    """The pairs of names whose pictures differ by less than this."""
    return [(a, b) for a, b in combinations(images, 2) if difference(images[a], images[b]) < least]


def illustrations(low_ink):
    return {
        **{name: scene(name, low_ink) for name in SCENES},
        **{name: movement_scene(name, low_ink) for name in get_args(MovementId)},
        **{name: weather_scene(name, low_ink) for name in ("dry", "cloud", "wet", "storm")},
    }


@pytest.mark.slow
@pytest.mark.parametrize(("draw", "name"), GLYPHS)
def test_a_pictogram_is_bold_and_inside_its_square(draw, name):
    assert 0.18 < ink(grey(draw(name))) < 0.7
    assert overhang(draw(name)) < 0.15


@pytest.mark.parametrize(("draw", "names"), [(icon, ICONS), (emblem, EMBLEMS), (flag, FLAGS)])
def test_pictograms_differ_in_grey_when_tiny(draw, names):
    assert alike({name: grey(draw(name), dpi=40) for name in names}, 0.06) == []


@pytest.mark.parametrize(("draw", "name"), GLYPHS)
def test_a_pictogram_vanishes_on_its_own_colour(draw, name):
    """So its holes are real, and it can stand on any ground."""
    ground = Rect(-1, -1, 12, 12, Style(fill="#808080"))
    darkest, lightest = grey(Drawing(10, 10, (ground, Use(draw(name, "#808080"))))).getextrema()
    assert lightest - darkest <= 2


@pytest.mark.slow
def test_every_illustration_fills_its_frame_and_differs_in_grey():
    pictures = illustrations(low_ink=False)
    assert all(abs(overhang(picture, dpi=100)) < 0.4 for picture in pictures.values())
    assert alike({name: grey(picture, 50) for name, picture in pictures.items()}, 0.015) == []


@pytest.mark.slow
def test_low_ink_illustrations_are_light_and_still_differ():
    images = {name: grey(picture) for name, picture in illustrations(low_ink=True).items()}
    assert [name for name, image in images.items() if not 0.02 < ink(image) < 0.17] == []
    assert alike(images, 0.015) == []


@pytest.mark.slow
@pytest.mark.parametrize("low_ink", [False, True])
def test_each_race_card_has_a_picture_of_its_own(content, low_ink):
    cards = {card.id: card.movement for card in content.game("thunder-alley").cards}
    assert set(cards) == set(CARD_SCENES)
    cards |= {"a-variants-card": "draft"}
    images = {name: grey(card_scene(name, movement, low_ink), 50) for name, movement in cards.items()}
    assert alike(images, 0.03) == []
    assert min(map(ink, images.values())) > 0.02


def test_each_event_has_a_scene_of_its_own(content):
    scenes = [event.scene for event in content.game("thunder-alley").events]
    assert sorted(scenes) == sorted(set(SCENES) - {"pack"})


@pytest.mark.parametrize("body", BODIES)
def test_the_views_of_a_car_stay_in_their_frames(body):
    assert overhang(car(body, "#1766b8", "star", "12")) < 0.1
    assert overhang(plain_car(body, "#1766b8", "88")) < 0.15
    assert overhang(profile(body, "#1766b8", "7")) < 0.15


def test_only_permanent_wear_has_corners(content):
    for wear in content.game("thunder-alley").wear:
        image = grey(wear_token(wear, low_ink=True), dpi=508)
        corner = image.getpixel((135, 6))  # outside any disc that fits the square
        assert (corner < 128) == (wear.kind == "permanent"), wear.id


@pytest.mark.slow
@pytest.mark.parametrize("branding", [*BRANDINGS, Branding()])
@pytest.mark.parametrize("size", [(50, 70), (194, 253), (60, 200), (90, 70), (300, 60)])
def test_a_poster_covers_any_shape_and_no_more(branding, size):
    poster = branding.poster(*size, False)
    on_black = Drawing(*size, (Rect(0, 0, *size, Style(fill="#000000")), Use(poster)))
    assert difference(grey(poster, 25.4), grey(on_black, 25.4)) < 0.002
    assert overhang(poster, dpi=50.8) < 0.6


@pytest.mark.parametrize(
    "title", ["GT", "Thunder Alley", "Großer Preis der langen Namen <&> 2", "Гонка века"]
)
def test_any_title_fits_its_lock_up(title):
    assert overhang(title_lockup(title)) < 0.15
    assert overhang(plain_lockup(title, "#000000", "#000000")) < 0.15


def test_the_wordmark_fits_its_frame():
    assert overhang(wordmark()) < 0.15


def test_inline_icons_add_a_games_wear_and_markers(content):
    game = content.game("thunder-alley")
    drawn = kit_of(game).branding.icons
    icons = inline_icons(game, drawn=drawn)
    assert set(inline_icons(None)) == set(ICONS)
    assert {thing.id for thing in (*game.wear, *game.markers)} <= set(icons)
    assert icons["tires"] is inline_icons(game, drawn=drawn)["tires"], "a file must be able to store it once"
    assert "no-such-thing" not in icons


def test_colours_pair_legibly():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    for colour in ("#000000", "#777777", "#999999", "#ffd92b", "#1f9d62", "#ffffff"):
        assert contrast(colour, on(colour)) >= 3
        assert contrast(on_white(colour), PAPER) >= 3
