"""Tabletop Simulator's saved game, measured against the pictures that it points at."""

import json
from collections import Counter
from itertools import combinations
from math import cos, dist, radians, sin
from pathlib import Path

import pytest
from PIL import Image, ImageColor

from generator.components.edition import Edition
from generator.jobs.content import load_game
from generator.printing.exports.writing import write_export
from generator.racing.board.palette import FULL
from generator.racing.loading.circuits import choose_circuit
from tests.making import kit_of
from tests.printing.measuring import texts

pytestmark = pytest.mark.slow
CASES = {
    "thunder-alley": ("thunder-alley", "tinpot-bullring", None),
    "world-supercars": ("world-supercars", "scissor-creek", 3),
    "upright": ("world-supercars", Path(__file__).with_name("portrait-circuit.yaml"), 2),
}
ORCHARD = """
title: Orchard
fewest-players: 2
most-players: 8
parts:
  - {id: fruit, name: Fruit, data: fruit.csv}
  - {id: coins, name: Coins, data: coins.csv, kind: tokens}
  - {id: mats, name: Mats, data: mats.csv, kind: sheets}
chapters:
  - {id: play, title: Play, rules: [{id: pick, title: Picking, text: Pick a pear.}]}
"""


@pytest.fixture(scope="module")
def tables(content, tmp_path_factory):
    found = {}
    for name, (game_id, wanted, players) in CASES.items():
        folder, edition = tmp_path_factory.mktemp(name), Edition(players=players)
        game, circuit = choose_circuit(content.game(game_id), wanted)
        kit = kit_of(game, edition=edition, board=circuit)
        write_export(kit, "tabletop-simulator", folder, folder.as_uri())
        found[name] = (
            game,
            game.circuits[circuit],
            json.loads((folder / f"{game_id}-table.json").read_bytes()),
        )
    return found


def named(save, kind, folder=""):
    things = (each for each in save["ObjectStates"] if each["Name"] == kind)
    return [each for each in things if folder in each.get("CustomImage", {}).get("ImageURL", "")]


def place(thing):
    return thing["Transform"]["posX"], thing["Transform"]["posZ"]


def size(tile):
    """A tile's shorter side is two units at scale 1, and the other is as its picture asks."""
    with Image.open(tile["CustomImage"]["ImageURL"]) as image:
        return tuple(2 * tile["Transform"]["scaleZ"] * side / min(image.size) for side in image.size)


def nearest_hand(save, thing):
    return min(named(save, "HandTrigger"), key=lambda hand: dist(place(hand), place(thing)))["FogColor"]


def reader(save):
    """The board's colour so many mm ahead of a place on the table, and to its right."""
    (board,) = named(save, "Custom_Tile", "board.png")
    assert board["Locked"] and place(board) == (0, 0) and board["Transform"]["rotY"] == 180
    image = Image.open(board["CustomImage"]["ImageURL"])
    pixels, mm = image.height / size(board)[1], image.info["dpi"][0] / 25.4

    def colour(x, z, rot_y, ahead, right):
        angle = radians(rot_y - 180)
        across, down = ahead * cos(angle) - right * sin(angle), ahead * sin(angle) + right * cos(angle)
        return image.getpixel(
            (image.width / 2 + x * pixels + across * mm, image.height / 2 - z * pixels + down * mm)
        )

    return colour, pixels / mm


@pytest.mark.parametrize("name", CASES)
def test_every_space_has_a_snap_point_on_its_asphalt(tables, name):
    _, circuit, save = tables[name]
    colour, _ = reader(save)
    points = save["SnapPoints"]
    shared = sum(bool(space.twin) for space in circuit.spaces.values()) // 2
    assert len(points) == len(circuit.spaces) - shared
    assert sum("Rotation" not in point for point in points) == shared
    surfaces = [
        ImageColor.getrgb(each)
        for each in (FULL.asphalt, FULL.corner, FULL.pit, FULL.band, FULL.arrow, FULL.water)
    ]
    for point in points:
        x, z, turn = point["Position"]["x"], point["Position"]["z"], point.get("Rotation", {}).get("y", 0)
        corners = [colour(x, z, turn, ahead, right) for ahead in (-9, 9) for right in (-4, 4)]
        assert sum(min(dist(each, surface) for surface in surfaces) < 55 for each in corners) >= 3, point


@pytest.mark.parametrize(("name", "count"), [("thunder-alley", 21), ("world-supercars", 3)])
def test_cars_stand_in_the_painted_grid_slots_facing_the_line(tables, name, count):
    _, _, save = tables[name]
    colour, mm_a_unit = reader(save)
    snaps = {(point["Position"]["x"], point["Position"]["z"]) for point in save["SnapPoints"]}
    cars = [car for car in named(save, "Custom_Tile", "/cars/") if place(car) in snaps]
    assert len({place(car) for car in cars}) == count
    assert (
        len(
            set(Counter(car["CustomImage"]["ImageURL"].split("/")[-1].split("-")[1] for car in cars).values())
        )
        == 1
    )
    for car in cars:
        assert [side * mm_a_unit for side in size(car)] == pytest.approx([24, 12], abs=0.1)
        # A slot's white bracket is across its nose, and not its tail.
        nose, tail = (colour(*place(car), car["Transform"]["rotY"], ahead, 3) for ahead in (11, -11))
        assert min(nose) > 200 > max(tail)


def test_each_team_has_a_hand_and_its_sheet_and_each_marker_its_bag(tables):
    game, _, save = tables["thunder-alley"]
    sheets = {
        each["Nickname"]: nearest_hand(save, each) for each in named(save, "Custom_Tile", "team-sheets")
    }
    assert len(set(sheets.values())) == len(game.seats) == 7
    assert [sheets[seat.name] for seat in game.seats if seat.id != "black"] == [
        seat.id.title() for seat in game.seats if seat.id != "black"
    ]
    bags = {bag["Nickname"]: bag["ContainedObjects"] for bag in named(save, "Bag")}
    for wear in game.wear:
        assert [each["Nickname"] for each in bags[wear.name]] == [wear.name] * wear.copies
    assert bags["Position"][-1]["Nickname"] == "Position 1"


def test_each_driver_holds_their_own_speed_cards_behind_a_car_sheet(tables):
    game, _, save = tables["world-supercars"]
    hands = {hand["FogColor"]: hand["Transform"] for hand in named(save, "HandTrigger")}
    assert set(hands) == {"Red", "Blue", "Yellow"}
    for seat in game.seats[:3]:
        hand = hands[seat.id.title()]
        cards = [card for card in named(save, "Card") if card["Nickname"].startswith(seat.name)]
        assert len(cards) == 6
        for x, z in map(place, cards):
            assert abs(x - hand["posX"]) < hand["scaleX"] / 2 and abs(z - hand["posZ"]) < hand["scaleZ"] / 2
        assert hand["rotY"] == (0 if hand["posZ"] < 0 else 180)  # towards the middle
    assert {nearest_hand(save, each) for each in named(save, "Custom_Tile", "car-sheet-standard")} == set(
        hands
    )


@pytest.mark.parametrize("name", CASES)
def test_everything_is_on_the_table_and_nothing_lies_on_another_thing(tables, name):
    _, _, save = tables[name]
    flat = [(place(each), size(each)) for each in named(save, "Custom_Tile") if "/cars/" not in str(each)]
    piles = [each for kind in ("Bag", "DeckCustom", "Custom_PDF") for each in named(save, kind)]
    boxes = flat + [(place(each), (2 * each["Transform"]["scaleX"],) * 2) for each in piles]
    boxes += [
        (place(h), (h["Transform"]["scaleX"], h["Transform"]["scaleZ"])) for h in named(save, "HandTrigger")
    ]
    assert all(abs(x) + across / 2 <= 44 and abs(z) + down / 2 <= 26 for (x, z), (across, down) in boxes)
    for (here, one), (there, other) in combinations(boxes, 2):
        assert any(abs(here[axis] - there[axis]) >= (one[axis] + other[axis]) / 2 for axis in (0, 1))


@pytest.mark.parametrize("name", CASES)
def test_it_finds_every_file_and_has_the_rulebook(tables, name):
    game, _, save = tables[name]
    keys = []
    json.loads(json.dumps(save), object_hook=lambda thing: keys.extend(thing.items()))
    assert all(Path(value).is_file() for key, value in keys if key.lower().endswith("url"))
    assert max(Counter(value for key, value in keys if key == "GUID").values()) == 1
    (book,) = named(save, "Custom_PDF")
    assert game.chapters[0].rules[0].title in "".join(texts(Path(book["CustomPDF"]["PDFUrl"])))


def test_a_game_with_no_circuit_or_seats_gets_hands_and_its_piles(tmp_path):
    folder, out = tmp_path / "mine" / "orchard", tmp_path / "out"
    folder.mkdir(parents=True)
    for name, rows in {"fruit": "Pear,3", "coins": "1,2", "mats": "Basket,8"}.items():
        (folder / f"{name}.csv").write_text(f"title,count\n{rows}\n", encoding="utf-8")
    (folder / "game.yaml").write_text(ORCHARD, encoding="utf-8")
    kit = kit_of(load_game("orchard", folder.parent), edition=Edition(players=3))
    out.mkdir()
    for target in ("tabletop-simulator", "print-shop"):
        write_export(kit, target, out, out.as_uri())
    save = json.loads((out / "orchard-table.json").read_bytes())
    assert Counter(each["Name"] for each in save["ObjectStates"]) == {
        "HandTrigger": 3,
        "DeckCustom": 1,
        "Bag": 1,
        "Custom_Tile": 3,
        "Custom_PDF": 1,
    }
    assert {"fruit.pdf", "coins.pdf", "mats.pdf"} <= {path.name for path in out.glob("*.pdf")}
