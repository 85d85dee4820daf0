"""Shaped pieces, dice, stand-ups and each player's share, measured in real PDFs and exports."""

import json
from itertools import combinations, pairwise
from math import dist

import pdfplumber
import pytest
from PIL import Image

from generator.components.part_kinds import PART_KINDS, Flat, PartKind
from generator.drawing.shapes import PT
from tests.printing.measuring import picture, texts

RED, WHITE = (255, 0, 0), (255, 255, 255)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99">\n{}\n</svg>'
FLAG = SVG.format('<g transform="translate(5 5) scale(2)"><path d="M0 0H40V10H10V20H0Z" fill="none"/></g>')
GROUND = 'format: 2\nfront: [{shape: rect, fill: "#f00", bleed: true}, {text: "{{ name }}", align: centre}]\n'
FACES = "name\nOne\nTwo\nThree\nFour\nFive\nSix\n"


@pytest.fixture
def game(pitboard, tmp_path):
    """Runs a command on a game of these parts. They are on line 5 and after."""
    (tmp_path / "g").mkdir()

    def run(parts, rows, *more, command="print", **files):
        listed = "".join(
            f"  - {{id: p{n}, name: Part {n}, {part}}}\n" for n, part in enumerate(parts.split(" | "))
        )
        files = {"flag_svg": FLAG, "red_yaml": GROUND, "a_csv": rows} | files
        files["game_yaml"] = f"title: G\nfewest-players: 2\nmost-players: 4\nparts:\n{listed}"
        for name, text in files.items():
            (tmp_path / "g" / name.replace("_", ".")).write_text(text, "utf-8")
        only = ("--only", "p0") if command == "print" else ()
        return pitboard(command, "g", "--content", tmp_path, "--out", tmp_path / "out", *only, *more)

    return run


@pytest.fixture
def printed(game, tmp_path):
    def pdf(part, rows, *more):
        result = game(f"data: a.csv, {part}", rows, *more)
        assert result.exit_code == 0, result.output
        return max((tmp_path / "out").rglob("p0*.pdf"), key=lambda path: path.stat().st_mtime_ns)

    return pdf


def cuts(path, page=0):
    """The corners of each closed hairline."""
    with pdfplumber.open(path) as pdf:
        found = [*pdf.pages[page].curves, *pdf.pages[page].rects]
    lines = (
        each for each in found if each["stroke"] and not each["fill"] and max(each["stroking_color"]) < 0.2
    )
    return [list(dict.fromkeys((x * PT, y * PT) for x, y in each["pts"])) for each in lines]


def box(points):
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def middle(points):
    x, y, width, height = box(points)
    return x + width / 2, y + height / 2


def colour(image, x, y):
    return image.getpixel((int(x * 10), int(y * 10)))


def places(path, page=0):
    with pdfplumber.open(path) as pdf:
        letters = [each for each in pdf.pages[page].chars if each["top"] * PT < 285 and each["x0"] * PT > 10]
    return [
        (each["text"], ((each["x0"] + each["x1"]) * PT / 2, (each["top"] + each["bottom"]) * PT / 2))
        for each in letters
    ]


@pytest.mark.parametrize("size", ["40", "46x40"])
def test_hexes_are_regular_and_nest_with_bleed_between(printed, size):
    path = printed(f"kind: tokens, shape: hex, size: {size}, layout: red.yaml", "name,count\nA,28\n")
    hexes = cuts(path)
    assert len(hexes) == 28  # in a plain grid, 4 by 5 or 6 by 4 would fill the sheet
    for corners in hexes:
        assert [dist(*pair) for pair in pairwise([*corners, corners[0]])] == pytest.approx(
            [23.094] * 6, abs=0.01
        )
        x, y, width, height = box(corners)
        assert min(x, y, 210 - x - width, 297 - y - height) >= 6.5 - 0.01
    gaps = sorted(dist(middle(one), middle(other)) - 40 for one, other in combinations(hexes, 2))
    assert gaps[0] == pytest.approx(3, abs=0.01) and gaps[56] == pytest.approx(3, abs=0.01)


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("size", [23, 55, 80, 120])
def test_nested_hexes_keep_apart_and_on_the_paper(printed, paper, size):
    path = printed(
        f"kind: tokens, shape: hex, size: {size}, layout: red.yaml", "name,count\nA,11\n", "--paper", paper
    )
    with pdfplumber.open(path) as pdf:
        pages = [(page.width * PT, page.height * PT) for page in pdf.pages]
    sheets = [cuts(path, number) for number in range(len(pages))]
    assert sum(map(len, sheets)) == 11
    for (across, down), hexes in zip(pages, sheets, strict=True):
        assert all(6.49 < x < across - 6.49 and 6.49 < y < down - 6.49 for each in hexes for x, y in each)
        assert all(dist(middle(a), middle(b)) > size + 2.99 for a, b in combinations(hexes, 2))


@pytest.mark.parametrize(
    ("shape", "size", "edge", "way"),
    [
        ("shape: hex, size: 40", (40, 46.188), (10, 5.774), (-0.5, -0.866)),
        ("shape: round, size: 40", (40, 40), (5.858, 5.858), (-0.707, -0.707)),
        ("corner-radius: 10, size: 40x30", (40, 30), (2.929, 2.929), (-0.707, -0.707)),
        ("shape: flag.svg, size: 60", (60, 30), (40, 15), (0, 1)),
    ],
)
def test_art_bleeds_past_the_true_edge_and_the_cut_line_follows_it(printed, shape, size, edge, way):
    path = printed(f"kind: tokens, {shape}, layout: red.yaml", "name\nA\n")
    (cut,) = cuts(path)
    left, top, *measured = box(cut)
    assert measured == pytest.approx(size, abs=0.01)
    image = picture(path)
    seen = [colour(image, left + edge[0] + way[0] * mm, top + edge[1] + way[1] * mm) for mm in (-0.5, 1.1, 2)]
    assert seen == [RED, RED, WHITE]
    assert (
        min(
            colour(image, left + edge[0] + way[0] * mm, top + edge[1] + way[1] * mm)[0]
            for mm in (-0.1, 0, 0.1)
        )
        < 200
    )


def test_a_lopsided_back_lies_behind_its_front(printed, tmp_path):
    Image.new("RGB", (900, 900), RED).save(tmp_path / "g" / "back.png")
    path = printed("kind: tokens, shape: flag.svg, size: 60, back: back.png", "name,count\nA,2\n")
    back = picture(path, 1)
    for left, top, _, _ in map(box, cuts(path)):
        assert [colour(back, 210 - left - x, top + 22) for x in (7, 53)] == [RED, WHITE]


def test_a_die_s_net_folds_into_a_cube_with_stickers_beside_it(printed):
    path = printed("kind: dice, size: 20, copies: 2, layout: red.yaml", "name\n" + "\n".join("123456"))
    sizes = sorted(tuple(round(side, 2) for side in box(cut)[2:]) for cut in cuts(path))
    assert sizes == [(18, 18)] * 12 + [(86, 72)] * 2
    left, top, width, height = min(box(cut) for cut in cuts(path) if box(cut)[2] > 80)
    faces = {
        (int((x - left) // 20), int((y - top - 6) // 20)): int(text)
        for text, (x, y) in places(path)
        if left < x < left + width and top < y < top + height
    }
    assert sorted(faces.values()) == [1, 2, 3, 4, 5, 6]
    assert {faces[0, 1] + faces[2, 1], faces[1, 1] + faces[3, 1], faces[1, 0] + faces[1, 2]} == {7}


def test_one_face_is_reprinted_as_its_whole_die(game, tmp_path):
    assert game("kind: dice, data: a.csv", "name,count\nHit,4\nMiss,2\n", "--only", "Miss").exit_code == 0
    (text,) = texts(next((tmp_path / "out").rglob("reprint.pdf")))
    assert (text.count("Hit"), text.count("Miss")) == (8, 4)


@pytest.mark.parametrize("shape", ["square", "round", "flag.svg"])
def test_a_stand_up_is_one_strip_whose_sides_meet(printed, shape):
    path = printed(f"kind: stand-ups, shape: {shape}, size: 40, layout: red.yaml", "name\nQ\n")
    (cut,) = cuts(path)
    assert len(texts(path)) == 1
    left, top, width, length = box(cut)
    assert (width, length) == pytest.approx((40, 64 if shape == "flag.svg" else 120), abs=0.02)
    image, spots = picture(path), [(left + x, y) for x in (2, 20, 37) for y in (1.5, 14)]
    upper, lower = (
        [colour(image, x, end + way * y) == RED for x, y in spots]
        for end, way in ((top, 1), (top + length, -1))
    )
    assert upper == lower and any(upper) and all(upper) == (shape == "square")
    front, back = (y for text, (_, y) in places(path) if text == "Q")
    assert (front + back) / 2 == pytest.approx(top + length / 2, abs=0.05)


@pytest.mark.parametrize(
    ("rows", "kept"),
    [
        ("name,count\nAa,4\nBb,8\n", (2, 4, 0, 0)),
        ("name,count\nAa,3\nBb,3\nCc,3\nDd,3\n", (3, 3, 0, 0)),
        ("name,count,Player\nAa,4,4\nBb,4,2\nCc,4,1\nDd,4,3\n", (0, 4, 4, 0)),
        ("name,count,player\nAa,1,Red\nBb,1,Blue\nCc,1,Tan\nCc,1,Pink\nAa,2,red\nDd,4,each\n", (3, 1, 0, 2)),
    ],
)
def test_two_players_get_only_their_own(printed, rows, kept):
    text = " ".join(texts(printed("kind: tokens, per-player: true", rows, "--players", 2)))
    assert tuple(map(text.count, ("Aa", "Bb", "Cc", "Dd"))) == kept


def test_each_player_has_a_die(printed):
    assert " ".join(texts(printed("kind: dice, per-player: true", FACES, "--players", 3))).count("Six") == 6


@pytest.mark.parametrize(
    ("part", "rows", "said"),
    [
        ("kind: dice", FACES[:-4], "a.csv:6: a die has 6 faces, and 'Part 0' has 5"),
        ("kind: dice", "name,count\nA,5\nB,2\nC,1\n", "a.csv:3: a die has 6 faces"),
        ("kind: dice, shape: hex", FACES, "game.yaml:5: the faces of dice are plain squares"),
        ("kind: dice, per-player: true, copies: 6", FACES, "game.yaml:5: per-player: 4 players cannot share"),
        ("copies: 2", FACES, "game.yaml:5: 'copies' is for dice"),
        ("shape: hexx", FACES, "game.yaml:5: unknown shape 'hexx'; did you mean 'hex'?"),
        ("shape: gone.svg", FACES, "game.yaml:5: there is no file 'gone.svg'"),
        ("shape: round, size: 20, corner-radius: 2", FACES, "game.yaml:5: a round piece has no corners"),
        ("corner-radius: 40", FACES, "game.yaml:5: a corner-radius of 40 mm is more than half"),
        ("per-player: true", "name,count\nA,4\nB,3\n", "a.csv:3: per-player: 'B' has a count of 3"),
        ("per-player: true", "name,count\nA,4\nB,4\nC,4\nD,4\n", "a.csv:2: per-player: these 4 rows may be"),
        (
            "per-player: true",
            "name,player\nA,Red\nB,Blue\n",
            "a.csv:3: per-player: the column 'player' names 2",
        ),
    ],
)
def test_a_mistake_is_told_at_its_line(game, part, rows, said):
    result = game(f"data: a.csv, {part}", rows)
    assert result.exit_code and said in result.stderr


@pytest.mark.parametrize(
    ("drawn", "said"),
    [
        ('<path d="M0 0L9 0L9 9"/>', "2: the outline is not closed"),
        ('<path d="M0 0L9 9L9 0L0 9Z"/>', "2: the outline would be cut into 2 pieces"),
        ('<path d="M0 0L9 9Z"/>', "2: the outline encloses nothing"),
        ('<path d="M0 0L9 Z"/>', "2: this <path> cannot be read"),
        ('<rect width="9" height="9"/>\n<circle r="3"/>', "3: an outline is one shape, and here are 2"),
        ("<text>A</text>", "2: a <text> cannot be an outline"),
        (f'<path d="M0 0{"l1 99l1-99" * 40}v-9H0z"/>', "2: the outline is too intricate"),
        ("", "1: there is no shape"),
        ("<g>", "3: not valid XML"),
        (f'<path d="M0 0{"l1 1l1-1" * 600}v9z"/>', "2: the outline passes the limit of 1,000"),
    ],
    ids=lambda value: value[:24],
)
def test_a_bad_outline_is_told_at_its_line(game, drawn, said):
    result = game("data: a.csv, shape: flag.svg", FACES, flag_svg=SVG.format(drawn))
    assert result.exit_code and f"flag.svg:{said}" in result.stderr and "game.yaml:5" in result.stderr


def test_a_new_kind_needs_only_its_class(game, printed, monkeypatch, tmp_path):
    class Tents(PartKind):
        id, usual_size, stock, site_style, is_assembled = "tents", "30", "stock-plain", "counters", True

        def flats(self, sides, title, colour):
            yield from [Flat(sides[0])] * 2

    monkeypatch.setitem(PART_KINDS, "tents", Tents())
    assert texts(printed("kind: tents, shape: hex", "name\nCamp\n"))[0].count("Camp") == 2
    for target in ("tabletop-simulator", "print-shop"):
        assert (
            game("kind: tents, data: a.csv", "name\nCamp\n", "--to", target, command="export").exit_code == 0
        )


def test_a_virtual_table_gets_its_own_kinds_of_object(game, tmp_path):
    parts = (
        "data: a.csv | kind: tokens, data: a.csv, shape: hex | kind: tokens, data: b.csv, shape: round | "
        "kind: tokens, data: b.csv, shape: flag.svg, size: 50 | kind: dice, data: c.csv, copies: 2 | "
        "kind: stand-ups, data: b.csv | kind: sheets, data: b.csv, size: 300x200 | "
        "kind: sheets, data: d.csv, per-player: true"
    )
    rows, more = "name,back\nA,Sea\nB,Sea\nC,Land\nD,Land\n", {"b_csv": "name\nZ\n", "c_csv": FACES}
    export = ("--to", "tabletop-simulator", "--players", 2)
    result = game(parts, rows, *export, command="export", d_csv="name\nK\nL\nM\nN\n", **more)
    assert result.exit_code == 0, result.output
    saved = next((tmp_path / "out").rglob("g-table.json"))
    things = json.loads(saved.read_text("utf-8"))["ObjectStates"]
    by_name = {each["Nickname"]: each for each in things if each["Nickname"] != "Z"}
    for name, held in (("Sea", "AB"), ("Land", "CD")):
        for pile in (by_name[f"Part 0: {name}"], by_name[f"Part 1: {name}"]):
            assert "".join(each["Nickname"] for each in pile["ContainedObjects"]) == held
    assert by_name["Part 1: Sea"]["ContainedObjects"][0]["CustomImage"]["CustomTile"]["Type"] == 1
    disc, token = (
        each["ContainedObjects"][0] for each in things if each["Name"] == "Bag" and each["Nickname"] == "Z"
    )
    assert (disc["CustomImage"]["CustomTile"]["Type"], token["Name"]) == (2, "Custom_Token")
    flag = Image.open(token["CustomImage"]["ImageURL"])
    assert [flag.getpixel((int(flag.width * x), int(flag.height * 0.8)))[3] for x in (0.1, 0.9)] == [255, 0]
    kinds = [each["Name"] for each in things]
    assert (kinds.count("Custom_Dice"), kinds.count("Figurine_Custom")) == (2, 1)
    board = things[0]
    assert (board["Locked"], board["Transform"]["posX"], board["Transform"]["posZ"]) == (True, 0, 0)
    assert by_name["K"]["Transform"]["posZ"] < 0 < by_name["L"]["Transform"]["posZ"] and "M" not in by_name
