"""Each key of a layout, on each kind of item, either changes the card or is refused."""

import json
from dataclasses import fields

import pytest
from PIL import Image

from generator.art.theme import RenderOptions
from generator.drawing.raster import to_image, to_images
from generator.drawing.shapes import Drawing, Rect, Style
from generator.layout.cards import CardLayout, Face, read_layout
from generator.layout.format import KINDS, Item
from generator.layout.nodes import spelling
from generator.layout.typesetter import Typesetter
from generator.model.problems import InputError, Origin
from tests.components.reading import colours, renderings, words

RED, BLACK, WHITE = (255, 0, 0), (0, 0, 0), (255, 255, 255)
GEM = '<svg viewBox="0 0 10 10"><path d="M5 0L10 5 5 10 0 5z"{}/></svg>'
ITEMS = {
    **{
        name: {"shape": name}
        for name in ("rect", "circle", "hex", "outline", "line", "chequer", "kerb", "streaks")
    },
    "polygon": {"polygon": "-20,-20 120,0 0,120"},
    "text": {"text": "Some *words* that take up a few lines of this box, or {{ item }}"},
    "icon": {"icon": "{{ item }}"},
    "own icon": {"icon": "{{ 'gem' if item == 'star' else item }}"},
    "art": {"art": "scene if item == 'star' else other"},
    "image": {"image": "{{ item }}.svg"},
    "photo": {"image": "{{ item }}.png"},
    "grid": {"grid": "squares", "columns": 2, "rows": 2, "label": "{{ cell }}: *a* big {{ item }}"},
    "bare grid": {"grid": "hexes", "cell-size": 11},
    "qr": {"qr": "{{ item }}"},
    "items": {"items": [{"shape": "rect", "bottom": -5, "fill": "green"}, {"icon": "{{ item }}"}]},
}
BOX = {"left": 0, "width": 60, "top": 0, "height": 30}
# A value for each key, and the other keys that it may need in order to show.
TRIALS = {
    "if": (False, {}),
    "unless": (True, {}),
    "each": (0, {}),
    "as": ("thing", {"each": "'moon'"}),
    "flow": ("down", {"each": "'star,moon'", "gap": 2}),
    "gap": (9, {"each": "'star,moon'"}),
    "left": (5, {}),
    "right": (7, {}),
    "top": (5, {}),
    "bottom": (5, {}),
    "width": (25, {}),
    "height": (20, {}),
    "bleed": (True, {}),
    "angle": (30, {}),
    "crop": (True, {}),
    "fit": ("cover", {}),
    "fill": ("red", {"stroke": "blue"}),
    "stroke": ("red", {"fill": "blue"}),
    "line-width": (2, {"stroke": "blue"}),
    "radius": (14, {"crop": True}),
    "opacity": (0.5, {}),
    "rows": (5, {}),
    "gradient": (["red", "blue"], {"stroke": "green"}),
    "direction": ("outward", {"gradient": ["red", "blue"]}),
    "dash": ([4, 3], {"stroke": "blue", "line-width": 1}),
    "inset": (4, {}),
    "columns": (3, {}),
    "cell-size": (21, {}),
    "order": ("snake", {"rows": 2, "label": "{{ cell }}"}),
    "label": ("{{ letter }}", {}),
    "labels": ("a,,b", {}),
    "label-colour": ("red", {"label": "A"}),
    "font": ("bold", {}),
    "weight": (900, {}),
    "markup": (True, {}),
    "size": (8, {}),
    "smallest": (3, {"width": 40, "lines": 1}),
    "align": ("right", {}),
    "valign": ("top", {}),
    "leading": (2, {}),
    "tracking": (0.5, {}),
    "lines": (1, {"size": 14, "smallest": 3}),
}


def test_every_key_and_kind_is_tried():
    assert {spelling(each.name) for each in fields(Item)} == {*TRIALS, *KINDS, "origin"}
    assert {key for item in ITEMS.values() for key in item} >= set(KINDS)


@pytest.fixture
def drawn(tmp_path):
    for name, more, colour in (("star", "", "teal"), ("moon", ' transform="scale(.5)"', "olive")):
        (tmp_path / f"{name}.svg").write_text(GEM.format(more), "utf-8")
        Image.new("RGB", (400, 400), colour).save(tmp_path / f"{name}.png")
    scene, other = (Drawing(9, 9, (Rect(0, 0, 9, 9, Style(fill)),)) for fill in ("#008080", "#808000"))

    def pixels(item):
        """None if it is refused."""
        layout = {"format": 2, "icons": {"gem": "star.svg"}, "front": [item]}
        (tmp_path / "a.yaml").write_text(json.dumps(layout), "utf-8")
        try:
            (card,) = CardLayout(
                files=(read_layout(tmp_path / "a.yaml"),),
                size=(60, 61),
                low_ink=RenderOptions().low_ink,
                typesetter=Typesetter(),
                shared={"item": "star", "scene": scene, "other": other},
            ).draw("front", [Face("A", {}, Origin())])
        except InputError:
            return None
        return next(to_images([(card, (90, 90))])).tobytes()

    return pixels


@pytest.mark.parametrize("kind", ITEMS)
def test_each_key_changes_the_card_or_is_refused(drawn, kind):
    plain, idle, accepted = ITEMS[kind] | BOX, [], set()
    assert drawn(plain)
    for key, (value, needs) in TRIALS.items():
        item = plain | ({"left": None} if key == "right" else {"top": None} if key == "bottom" else {})
        for before in (item | needs, item) if needs and key not in ("smallest", "lines") else (item | needs,):
            if after := drawn(before | {key: value}):
                accepted.add(key)
                idle += [(key, before)] * (after == drawn(before))
    assert not idle
    crowding = {"flow", "height"} if kind == "grid" else set()  # which leave its labels no room
    assert accepted | crowding >= {"if", "unless", "each", "flow", "gap", *BOX, "bleed", "angle", "opacity"}


@pytest.mark.parametrize(
    ("item", "message"),
    [
        ("{shape: rect, font: bold}", "'font' is not a setting of a rect"),
        ("{items: [{shape: rect}], fill: red}", "'fill' is not a setting of a group; move it"),
        ("{text: A, line-width: 1}", "'line-width' does nothing without 'stroke'"),
        ("{image: ../art/red.jpg, fill: blue}", "'fill' does nothing on a picture of several colours"),
    ],
)
def test_an_idle_key_is_a_note_in_format_1_and_an_error_in_format_2(deck, item, message):
    for start in ("format: 1", ""):
        assert deck("title\nA", f"{start}\nfront: [{item}]") and f"own.yaml:2: {message}" in deck.notes
    assert deck("title\nA", f"format: 2\nfront: [{item}]\nlenient: true") and message in deck.notes
    with pytest.raises(InputError, match=f"own.yaml:2: {message}"):
        deck("title\nA", f"format: 2\nfront: [{item}]")


def test_stroke_outlines_text_which_stays_text(deck):
    (card,) = deck("title\nI", "front: [{text: I, size: 200, font: bold, align: centre, fill: paper,"
                   " stroke: red, line-width: 4}]")  # fmt: skip
    assert words(card.front) == "I"
    assert colours(to_image(card.front, 40), (0.5, 0.5), (0.39, 0.5), (0.2, 0.5)) == [WHITE, RED, WHITE]


@pytest.mark.parametrize("name", ["flat.svg", "stroked.svg", "a.png"])
@pytest.mark.parametrize("item", ["image: ../NAME", "icon: gem"])
def test_fill_colours_a_picture_of_one_colour(deck, tmp_path, name, item):
    (tmp_path / "flat.svg").write_text(GEM.format(""), "utf-8")
    (tmp_path / "stroked.svg").write_text(GEM.format(' stroke="black"'), "utf-8")
    Image.new("RGBA", (400, 400), "black").rotate(45).save(tmp_path / "a.png")
    for fill, seen in ((', fill: "#f00"', RED), ("", BLACK)):
        layout = f"format: 2\nicons: {{gem: ../NAME}}\nfront: [{{{item}{fill}}}]".replace("NAME", name)
        for image in renderings(deck("title\nA", layout)[0].front):
            assert colours(image, (0.5, 0.5), (0.04, 0.18)) == [seen, WHITE]


def test_fill_leaves_the_coloured_pictures_of_a_mixed_column_alone(deck, tmp_path):
    (tmp_path / "a.svg").write_text(GEM.format(""), "utf-8")
    cards = deck("image\nart/red.jpg\na.svg", 'format: 2\nfront: [{image: "{{ image }}", fill: "#00f"}]')
    assert [colours(to_image(card.front, 20), (0.5, 0.5)) for card in cards] == [[RED], [(0, 0, 255)]]
