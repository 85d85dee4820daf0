"""How a picture prints: without its metadata, in its true colours, at its true size and sharp enough."""

import base64
import io
import re
import struct

import pdfplumber
import pypdfium2
import pytest
from PIL import Image, ImageCms, ImageOps, PngImagePlugin

from generator.art.theme import BLEED
from generator.drawing.pdf import to_pdf
from generator.drawing.raster import to_image
from generator.drawing.shapes import Drawing, Page, Use, at
from generator.drawing.svg import inline_svg, to_svg
from tests.components.reading import colours, renderings

RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
SECRET = b"Secret"
POKER = (63.5, 88.9)


def in_pdf(drawing):
    """Each picture's size in pixels, its width in mm and its bytes."""
    with pdfplumber.open(io.BytesIO(to_pdf([Page(drawing)]))) as read:
        images = read.pages[0].images
        return [(each["srcsize"], each["width"] * 25.4 / 72, each["stream"].get_rawdata()) for each in images]


def in_svg(svg):
    return [base64.b64decode(each) for each in re.findall(r'data:image/\w+;base64,([^"]+)', svg)]


def with_bleed(drawing):
    size = (drawing.width + 2 * BLEED, drawing.height + 2 * BLEED)
    return Drawing(*size, (Use(drawing, at(BLEED, BLEED)),))


def svg_round(path):
    data = base64.b64encode(path.read_bytes()).decode()
    image = f'<image width="9" height="9" href="data:image/{path.suffix[1:]};base64,{data}"/>'
    path.with_suffix(".svg").write_text(f'<svg viewBox="0 0 9 9"><desc>Secret</desc>{image}</svg>', "utf-8")
    return path.with_suffix(".svg").name


def segment(marker, body):
    return bytes([0xFF, marker]) + (len(body) + 2).to_bytes(2) + body


def telltale(path, size, **more):
    """A red picture with a secret in each place that its format has for one."""
    exif, text = Image.Exif(), PngImagePlugin.PngInfo()
    exif[315] = "Secret author"
    exif.get_ifd(0x8825)[27] = SECRET
    text.add_text("Author", "Secret")
    text.add(b"prIv", SECRET)
    Image.new("RGB", size, RED).save(path, exif=exif, xmp=SECRET, comment=SECRET, pnginfo=text, **more)
    data = path.read_bytes()
    if path.suffix == ".jpg":
        others = b"".join(segment(marker, SECRET) for marker in range(0xE0, 0xF0))
        thumbnail = segment(0xE0, b"JFIF\0\1\1\0\0\1\0\1\2\1" + SECRET)
        data = data[:2] + thumbnail + others + data[2:-2] + segment(0xFE, SECRET) + data[-2:] + data
    path.write_bytes(data + SECRET)


@pytest.mark.parametrize("size", [(60, 60), (1000, 1000)])
@pytest.mark.parametrize("kind", ["jpg", "png", "webp", "gif", "svg"])
def test_no_output_carries_a_pictures_metadata(deck, tmp_path, kind, size):
    path = tmp_path / f"a.{kind.replace('svg', 'jpg')}"
    telltale(path, size)
    (card,) = deck(f"title,image\nA,{svg_round(path) if kind == 'svg' else path.name}")
    svgs = [to_svg(card.front), to_svg(card.front, for_screen=True), inline_svg(card.front, "a")]
    embedded = [each for svg in svgs for each in in_svg(svg)]
    assert len(embedded) == 3
    assert not any(SECRET in each for each in (to_pdf([Page(card.front)]), *embedded, *map(str.encode, svgs)))
    assert [colours(image, (0.5, 0.6)) for image in renderings(card.front)] == [[RED], [RED]]


@pytest.mark.parametrize("more", [{}, {"progressive": True}, {"restart_marker_rows": 1}])
def test_a_jpeg_loses_its_metadata_and_nothing_else(deck, tmp_path, more):
    photo, clean = Image.effect_mandelbrot((90, 90), (-2, -1, 1, 1), 50).convert("RGB"), io.BytesIO()
    photo.save(clean, "JPEG", **more)
    photo.save(tmp_path / "a.jpg", comment=SECRET, xmp=b"\xff\xd9\xff\xda", **more)
    (card,) = deck("title,image\nA,a.jpg")
    assert in_pdf(card.front)[0][2] == in_svg(to_svg(card.front))[0] == clean.getvalue()


def swapped_profile():
    """sRGB's, with red and blue exchanged."""
    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    red, blue = profile.index(b"rXYZ"), profile.index(b"bXYZ")
    profile[red], profile[blue] = profile[blue], profile[red]
    return bytes(profile)


@pytest.mark.parametrize("kind", ["jpg", "png", "clear.png", "webp", "svg"])
def test_a_colour_profile_is_obeyed(deck, tmp_path, kind):
    path = tmp_path / f"a.{kind.replace('svg', 'jpg')}"
    mode, fill = ("RGBA", (*BLUE, 250)) if kind == "clear.png" else ("RGB", BLUE)
    Image.new(mode, (1000, 1000), fill).save(path, icc_profile=swapped_profile())
    (card,) = deck(f"title,image\nA,{svg_round(path) if kind == 'svg' else path.name}")
    printed = pypdfium2.PdfDocument(to_pdf([Page(card.front)]))[0].render(0.2).to_pil()
    on_site = Image.open(io.BytesIO(in_svg(to_svg(card.front, for_screen=True))[0]))
    assert [colours(each, (0.5, 0.6)) for each in (printed, on_site, to_image(card.front, 20))] == [[RED]] * 3


@pytest.mark.parametrize("kind", ["jpg", "png"])
def test_a_damaged_profile_is_passed_over(deck, tmp_path, kind):
    Image.new("RGB", (9, 9), BLUE).save(tmp_path / f"a.{kind}", icc_profile=b"not one" * 40)
    (card,) = deck(f"title,image\nA,a.{kind}")
    assert b"ICCBased" not in to_pdf([Page(card.front)])
    assert colours(to_image(card.front, 20), (0.5, 0.6)) == [BLUE]


def test_a_linear_png_is_not_printed_dark(deck, tmp_path):
    linear = PngImagePlugin.PngInfo()
    linear.add(b"gAMA", struct.pack(">I", 100_000))
    Image.new("L", (9, 9), 55).save(tmp_path / "a.png", pnginfo=linear)
    image = to_image(deck("title,image\nA,a.png")[0].front, 20)
    assert image.getpixel((25, 40)) == pytest.approx((127,) * 3, abs=3)


def bordered(size):
    """Red inside a thin blue border, which is green along the upper half of the left edge."""
    face = ImageOps.expand(Image.new("RGB", (size[0] - 40, size[1] - 40), RED), 20, BLUE)
    face.paste(GREEN, (0, 0, 20, size[1] // 2))
    return face


def seen_at(drawing, *places):
    """The colours at so many mm from the cut's top left corner, in the PDF and the SVG alike."""
    whole = with_bleed(drawing)
    shares = [((x + BLEED) / whole.width, (y + BLEED) / whole.height) for x, y in places]
    in_print, in_file = (colours(image, *shares) for image in renderings(whole))
    assert in_print == in_file
    return in_print


@pytest.mark.parametrize(
    ("cards", "layout", "side"),
    [
        ("image\na.png", None, "front"),
        ("image\na.jpg", None, "front"),
        ("image\nturned.jpg", None, "front"),
        ("image\nrounded.png", None, "front"),
        ("title,back\nA,a.png", None, "back"),
        ("image\na.png", 'front: [{image: "{{ image }}", bleed: true}]', "front"),
        ("image\na.png", 'front: [{image: "{{ image }}", bleed: true, fit: cover}]', "front"),
    ],
)
def test_a_finished_face_is_set_at_true_size_and_its_edges_extended(deck, tmp_path, cards, layout, side):
    face, exif = bordered((750, 1050)), Image.Exif()
    exif[274] = 6
    face.save(tmp_path / "a.png")
    face.save(tmp_path / "a.jpg")
    face.rotate(90, expand=True).save(tmp_path / "turned.jpg", exif=exif)
    face.putalpha(255)
    face.paste((0, 0, 0, 0), (740, 0, 750, 10))
    face.save(tmp_path / "rounded.png")
    drawing = getattr(deck(cards, layout)[0], side)
    assert [width for size, width, _ in in_pdf(drawing) if min(size) == 750] == [
        pytest.approx(63.5, abs=0.01)
    ]
    assert seen_at(drawing, (-2.6, 20), (0.8, 20), (3, 20), (-2.6, 70)) == [GREEN, GREEN, RED, BLUE]
    assert seen_at(drawing, (66, 40), (30, -2.6), (30, 91.5), (66, 91.5), (-2.6, -2.6)) == [BLUE] * 4 + [
        GREEN
    ]


@pytest.mark.parametrize(
    ("size", "pixels", "width"),
    [
        (POKER, (825, 1125), 69.9),
        (POKER, (816, 1110), 70.06),
        (POKER, (744, 1039), 63.66),
        ((63, 88), (750, 1050), 63),
        ((63.5, 63.5), (750, 750), 63.5),
        ((63.5, 63.5), (825, 825), 69.9),
        ((63.5, 63.5), (1000, 1000), 63.5),
    ],
)
def test_a_face_with_bleed_is_told_from_one_without(deck, tmp_path, size, pixels, width):
    Image.new("RGB", pixels, RED).save(tmp_path / "a.png")
    assert in_pdf(deck("image\na.png", size=size)[0].front)[0][1] == pytest.approx(width, abs=0.01)


def test_an_svg_in_the_cards_shape_is_a_face_but_a_square_icon_is_not(deck, tmp_path):
    shapes = '<rect width="50" height="70" fill="blue"/><rect x="2" y="2" width="46" height="66" fill="red"/>'
    (tmp_path / "a.svg").write_text(f'<svg viewBox="0 0 50 70">{shapes}</svg>', "utf-8")
    assert seen_at(deck("image\na.svg")[0].front, (-2.6, 40), (1.5, 40), (3.6, 40)) == [BLUE, BLUE, RED]
    (tmp_path / "b.svg").write_text('<svg viewBox="-5 -5 10 10"><circle r="5" fill="red"/></svg>', "utf-8")
    assert seen_at(deck("image\nb.svg", size=(60, 60))[0].front, (6, 30), (30, 30)) == [WHITE, RED]


def test_a_large_png_is_scaled_to_what_the_page_can_show(deck, tmp_path):
    Image.new("RGBA", (2600, 2600), (*RED, 200)).save(tmp_path / "a.png")
    (card,) = deck("title\nA", "front: [{image: ../a.png, width: 25.4}]")
    assert (
        in_pdf(card.front)[0][0] == Image.open(io.BytesIO(in_svg(to_svg(card.front))[0])).size == (650, 650)
    )
    assert colours(to_image(card.front, 20), (0.5, 0.5)) == [RED]


def test_an_animation_prints_its_first_frame_and_says_so(deck, tmp_path):
    first, second = (Image.new("RGB", (400, 400), colour) for colour in (RED, BLUE))
    first.save(tmp_path / "a.gif", save_all=True, append_images=[second])
    (card,) = deck("title,body\nA,[a.gif]", "front: [{image: ../a.gif}]")
    assert colours(to_image(card.front, 20), (0.5, 0.5)) == [RED] and "first frame" in deck.notes


def test_a_pdf_declares_a_version_that_has_transparency(deck):
    (card,) = deck("title\nA", "front: [{shape: rect, opacity: 0.5}]")
    assert to_pdf([Page(card.front)]).startswith(b"%PDF-1.7")
