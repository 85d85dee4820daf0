"""Users' own pictures and fonts, measured in what is written."""

import base64
import io
import itertools
import shutil
import struct
import zlib

import pdfplumber
import pytest
from PIL import Image, ImageOps

from generator.art.emblems import emblem
from generator.art.theme import SAFE, RenderOptions
from generator.components.part_kinds import SHEETS
from generator.drawing.cut_outs import Outline
from generator.drawing.pdf import to_pdf
from generator.drawing.raster import to_image
from generator.drawing.shapes import Drawing, Page, Raster, Rect, Style, Use
from generator.drawing.svg import to_svg
from generator.jobs.content import load_game
from generator.model.pictures import PictureFile
from generator.model.problems import InputError, Origin
from tests.components.reading import colours, placed, renderings, words, written
from tests.making import parts

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
WHOLE_CARD = 'front: [{image: "{{ image }}", fit: cover}]'
SVG = (
    '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 10 10">'
)


@pytest.mark.parametrize(("orientation", "kind"), [*((n, "jpg") for n in range(1, 9)), (6, "png")])
def test_a_photograph_stands_as_its_camera_was_held(deck, tmp_path, orientation, kind):
    photo, exif = Image.new("RGB", (80, 60), WHITE), Image.Exif()
    photo.paste(RED, (0, 0, 40, 30))
    photo.paste(BLUE, (40, 0, 80, 30))
    exif[274] = orientation
    photo.save(tmp_path / f"photo.{kind}", exif=exif)
    (card,) = deck(f"image\nphoto.{kind}", WHOLE_CARD)
    corners = list(itertools.product((0.2, 0.8), repeat=2))
    upright = colours(ImageOps.exif_transpose(Image.open(tmp_path / f"photo.{kind}")), *corners)
    assert [colours(image, *corners) for image in renderings(card.front)] == [upright, upright]
    embedded = base64.b64decode(to_svg(card.front).partition("base64,")[2].partition('"')[0])
    assert 274 not in Image.open(io.BytesIO(embedded)).getexif()


@pytest.mark.parametrize(
    ("mode", "fill", "kind", "seen"),
    [
        ("RGBA", (255, 0, 0, 0), "png", BLUE),
        ("LA", (255, 255), "png", WHITE),
        ("I;16", 9000, "png", (0, 0, 0)),
        ("1", 1, "png", WHITE),
        ("P", RED, "png", RED),
        ("L", 250, "jpg", WHITE),
        ("CMYK", (0, 255, 255, 0), "jpg", RED),
    ],
)
def test_every_kind_of_pixel(deck, tmp_path, mode, fill, kind, seen):
    Image.new(mode, (8, 8), fill).save(tmp_path / f"a.{kind}")
    (card,) = deck("title\nA", f'front: [{{shape: rect, fill: "#00f"}}, {{image: ../a.{kind}}}]')
    assert colours(to_image(card.front, 20), (0.5, 0.5), (0.5, 0.05)) == [seen, BLUE]
    assert "3 dpi, under 150" in deck.notes


def test_a_jpeg_is_stored_once_as_it_is_however_it_is_named(deck, tmp_path):
    shutil.copy(tmp_path / "art" / "red.jpg", tmp_path / "copy.jpg")
    cards = deck("name,art,back\nA,art/red.jpg,copy.jpg\nB,ART\\Red.JPG,\nC,copy.jpg,")
    pdf = to_pdf(Page(side) for card in cards for side in (card.front, card.back))
    assert (pdf.count((tmp_path / "copy.jpg").read_bytes()), deck.notes) == (1, "")
    with pdfplumber.open(io.BytesIO(pdf)) as read:
        assert [len(page.images) for page in read.pages] == [1, 1, 1, 0, 1, 0]


def test_a_covering_picture_runs_into_the_bleed(deck):
    (card,) = deck("title\nA", "back: [{image: ../art/red.jpg, fit: cover, bleed: true}]")
    with pdfplumber.open(io.BytesIO(to_pdf([Page(card.back)]))) as read:
        (image,), page = read.pages[0].images, read.pages[0]
        assert max(image["x0"], image["top"], page.width - image["x1"], page.height - image["bottom"]) < -9


@pytest.mark.parametrize(
    ("cards", "asked"),
    [
        ("name,art\nA,art/red.jpg\nB,art/rde.jpg", {}),
        ("name,text\nA,[art/red.jpg]\nB,[art/rde.jpg]", {}),
        ("name,back\nA,art/red.jpg\nB,art/rde.jpg", {}),
        ("name,art\nA,\nB,art/rde.jpg", {"columns": {"image": "art"}}),
        ("name,art\nA,\nB,art/rde.jpg", {"layout": 'front: [{image: "{{ art }}"}]'}),
    ],
)
def test_a_missing_picture_is_an_error_at_its_row(deck, cards, asked):
    with pytest.raises(InputError, match=r"cards.csv:3: card 'B': there is no file .*mean 'red.jpg'"):
        deck(cards, **asked)


def test_a_guessed_column_with_no_picture_at_all_gets_a_note(deck):
    assert len(deck("name,art\nA,a red fox\nB,rde.jpg")) == 2
    assert "cards.csv:3: card 'B' has no picture" in deck.notes
    assert words(deck("body\nPay [gone.png]")[0].front) == "Pay [gone.png]"
    assert "[gone.png] is printed as typed" in deck.notes


def test_an_edited_picture_is_read_again(deck, tmp_path):
    deck("image\nart/red.jpg")
    Image.new("RGB", (500, 800), BLUE).save(tmp_path / "art" / "red.jpg")
    assert colours(to_image(deck("image\nart/red.jpg")[0].front, 20), (0.5, 0.5)) == [BLUE]


def huge_png():
    def chunk(kind, data):
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))

    head = chunk(b"IHDR", struct.pack(">IIBBBBB", 9000, 9000, 8, 0, 0, 0, 0))
    return b"\x89PNG\r\n\x1a\n" + head + chunk(b"IDAT", b"")


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("../outside.jpg", "outside the content folder"),
        ("link.jpg", "outside the content folder"),
        ("C:\\art\\red.jpg", "outside the content folder"),
        ("https://example.invalid/a.png", "nothing is fetched"),
        ("art", "there is no file"),
        ("x" * 999, "there is no file"),
        ("cards.csv", "not a PNG, JPEG, WebP, GIF or SVG"),
        ("half.jpg", "cut short"),
        ("huge.png", "60 million pixels"),
        ("deep.svg", "nested more than 100"),
    ],
    ids=lambda value: value[:20],
)
def test_a_picture_that_cannot_be_used_is_refused_at_its_row(deck, tmp_path, name, message):
    photo = (tmp_path / "art" / "red.jpg").read_bytes()
    (tmp_path.parent / "outside.jpg").write_bytes(photo)
    (tmp_path / "link.jpg").symlink_to(tmp_path.parent / "outside.jpg")
    (tmp_path / "half.jpg").write_bytes(photo[: len(photo) // 2])
    (tmp_path / "huge.png").write_bytes(huge_png())
    (tmp_path / "deep.svg").write_text(f"{SVG}{'<g>' * 200}{'</g>' * 200}</svg>", encoding="utf-8")
    with pytest.raises(InputError, match=f"cards.csv:2: .*{message}"):
        deck(f"image\n{name}", WHOLE_CARD, within=tmp_path)


def test_a_flat_svg_stays_in_outlines(deck, tmp_path):
    shapes = '<g fill="#f00" transform="translate(5)"><rect width="5" height="10"/></g>'
    shapes += '<circle cx="3" cy="5" r="1.5"/>'
    (tmp_path / "a.svg").write_text(f"{SVG}{shapes}</svg>", encoding="utf-8")
    (card,) = deck("image\na.svg", WHOLE_CARD)
    assert not any(isinstance(shape, Raster) for shape, _ in placed(card.front.shapes))
    for image in renderings(card.front):
        assert colours(image, (0.8, 0.5), (0.25, 0.5), (0.25, 0.1)) == [RED, (0, 0, 0), WHITE]


@pytest.mark.slow
def test_an_svgs_scripts_and_links_go_nowhere(deck, tmp_path):
    photo = tmp_path / "art" / "red.jpg"
    (tmp_path / "a.svg").write_text(
        f"""{SVG}<rect width="10" height="10" fill="#00f" onload="alert(1)"/><script>alert(2)</script>
        <image width="10" height="10" href="{photo}"/><image width="10" height="10" xlink:href="{photo}"/>
        <filter id="f"><feImage href="{photo}"/></filter><rect width="10" height="10" filter="url(#f)"/>
        </svg>""",
        encoding="utf-8",
    )
    (card,) = deck("image\na.svg", WHOLE_CARD)
    assert colours(to_image(card.front, 20), (0.5, 0.5)) == [BLUE]
    assert "alert(" not in to_svg(card.front) and "red.jpg" not in to_svg(card.front)
    assert "scripts" in deck.notes and "links to other files" in deck.notes


@pytest.mark.parametrize(
    ("body", "layout"),
    [("[art/red.jpg]", None), ("[Ruby]", "icons: {ruby: ../art/red.jpg}\nfront: [{text: '{{ body }}'}]")],
)
def test_a_picture_stands_in_a_line_of_text(deck, body, layout):
    (card,) = deck(f"body\nPay {body} or go", layout)
    assert words(card.front) == "Pay or go"
    assert sum(isinstance(shape, Raster) for shape, _ in placed(card.front.shapes)) == 1


@pytest.mark.parametrize(
    "more",
    [{"size": size} for size in ((63.5, 88.9), (41, 63), (70, 70), (190, 120))]
    + [{"size": (28, 28), "outline": Outline(28, 28, "circle")}],
)
def test_the_default_shows_any_mix_large_and_inside_the_cut(deck, more):
    mixes = list(itertools.product(("Gold", ""), ("5", ""), ("Sell it", ""), ("art/red.jpg", "")))[:-1]
    cards = deck("title,value,body,image\n" + "\n".join(map(",".join, mixes)), **more)
    for (*texts, image), card in zip(mixes, cards, strict=True):
        assert sorted(words(card.front).split()) == sorted(" ".join(texts).split())
        assert any(isinstance(shape, Raster) for shape, _ in placed(card.front.shapes)) == bool(image)
        for line in written(card.front):
            edge = min(line.left, line.top, card.front.width - line.right, card.front.height - line.bottom)
            assert (line.size >= 7 and edge > 1) if "outline" in more else (line.size >= 11 and edge >= SAFE)


def test_text_that_needs_the_whole_card_still_prints(deck):
    (card,) = deck(f"title,body,image\nA,{'word ' * 135},art/red.jpg")
    assert words(card.front).count("word") == 135 and "no room for its picture" in deck.notes


@pytest.mark.slow
def test_a_variant_has_its_own_emblem_from_inside_its_folder(tmp_path):
    folder = tmp_path / "mine" / "world-supercars"
    folder.mkdir(parents=True)
    shipped = load_game("world-supercars")
    text = f"format: 1\nextends: world-supercars\nliveries: [{{id: {shipped.seats[0].id}, emblem: PATH}}]"
    for place in (folder, tmp_path):
        Image.new("RGB", (600, 600), RED).save(place / "a.png")
    (folder / "game.yaml").write_text(text.replace("PATH", "a.png"), encoding="utf-8")
    made = parts(load_game("world-supercars", folder.parent), RenderOptions())
    fronts = [part.components[0].front for part in made]
    assert sum(any(isinstance(shape, Raster) for shape, _ in placed(each.shapes)) for each in fronts) >= 2
    (folder / "game.yaml").write_text(text.replace("PATH", "../../a.png"), encoding="utf-8")
    with pytest.raises(InputError, match=r"game.yaml:3: .*outside the content folder"):
        load_game("world-supercars", folder.parent)


@pytest.mark.parametrize(("fill", "ground"), [("#000", WHITE), ("#fff", (0, 0, 0))])
def test_a_cut_out_emblem_stands_on_a_ground_that_shows_it(tmp_path, fill, ground):
    (tmp_path / "a.svg").write_text(
        f'{SVG}<circle cx="5" cy="5" r="3" fill="{fill}"/></svg>', encoding="utf-8"
    )
    badge = emblem(PictureFile(file="a.svg", origin=Origin(str(tmp_path / "game.yaml"))))
    on_red = Drawing(10, 10, (Rect(0, 0, 10, 10, Style("#ff0000")), Use(badge)))
    assert colours(to_image(on_red, 100), (0.15, 0.5)) == [ground]


@pytest.mark.parametrize("cards", ["title,body,image\nA,B,tall.png", "image\nwide.png"])
def test_the_default_card_keeps_the_ends_of_a_photograph(deck, tmp_path, cards):
    photo = Image.new("RGB", (600, 800), RED)
    photo.paste(WHITE, (0, 60, 600, 740))
    photo.save(tmp_path / "tall.png")
    photo.rotate(90, expand=True).save(tmp_path / "wide.png")
    assert RED in {colour for _, colour in to_image(deck(cards)[0].front, 40).getcolors(99999)}


def test_a_mat_is_covered_by_its_photograph_and_says_if_much_is_lost(deck):
    (mat,) = deck("title,body,image\nWood,Put finds here.,art/red.jpg", kind=SHEETS, size=(450, 300))
    assert colours(to_image(mat.front, 5), (0.05, 0.05), (0.95, 0.5), (0.05, 0.95)) == [RED] * 3
    assert "cut off" in deck.notes


def test_a_mat_is_covered_by_a_drawn_scene_too(deck, tmp_path):
    scene = SVG.replace("10 10", "3 2") + '<path d="M0 0H3V2H0z" fill="red"/></svg>'
    (tmp_path / "art" / "scene.svg").write_text(scene, encoding="utf-8")
    (mat,) = deck("title,image\nWood,art/scene.svg", kind=SHEETS, size=(190, 140))
    assert colours(to_image(mat.front, 10), (0.05, 0.05), (0.95, 0.5)) == [RED] * 2


def test_an_item_that_repeats_no_times_needs_no_room(deck):
    layout = "front: [{icon: star, each: cost, width: cost * 7, height: 6}]"
    free, dear = deck("title,cost\nFree,0\nDear,2", layout)
    assert (len(free.front.shapes), len(dear.front.shapes)) == (0, 2)
