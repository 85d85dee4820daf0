import re
from base64 import b64decode
from io import BytesIO
from xml.etree import ElementTree

import pdfplumber
import pypdfium2
import pytest
from fontTools.ttLib import TTFont
from PIL import Image

from generator.drawing.fonts import FONTS
from generator.drawing.outlines import outlined
from generator.drawing.pdf import to_pdf
from generator.drawing.pdf_streams import Streams
from generator.drawing.raster import png_bytes, to_image
from generator.drawing.shapes import (
    PT,
    Circle,
    Drawing,
    Group,
    Page,
    Path,
    Polyline,
    Rect,
    Style,
    Text,
    Use,
    at,
)
from generator.drawing.svg import SharedDefs, inline_svg, to_svg
from generator.drawing.text import MissingGlyphError, width
from tests.drawing.pictures import both_ways, from_svg, unlike

SVG = "{http://www.w3.org/2000/svg}"
TYPED = 'Żółć <b>&amp; {{ x }} (a\\b) "Привет"'
GLASS = Drawing(10, 10, (Circle(5, 5, 4, Style("#0000ff", opacity=0.5)),))
ICON = Drawing(
    10,
    10,
    (
        Path("M0 0h10v5a5 5 0 0 1-10 0q3-2 0-5zM3 1h4v3H3z", Style("#cc0000", "#000000", 0.6, even_odd=True)),
        Use(GLASS, at(0, 3)),
        Use(GLASS, at(4, 3)),
    ),
)
SAMPLER = Drawing(
    80,
    80,
    (
        Rect(2, 2, 30, 12, Style("#ffc61a", "#000000", 1), radius=4),
        Polyline(
            ((40, 3), (75, 5), (50, 13)), Style(stroke="#15874a", width=1.5, dash=(4, 3), rounded=True), True
        ),
        Path("M2 70C10 55 20 80 30 70S50 60 55 75", Style(stroke="#000000", width=1)),
        Use(ICON, at(45, 20, 1.4, 20)),
        Use(ICON, at(62, 20, 1.4)),
        Group((Rect(0, 0, 30, 30, Style("#000000")),), at(58, 52, angle=10), Circle(9, 9, 9)),
        *(Text(2, 22 + 6 * row, "AVATAR To Wa", font, 14) for row, font in enumerate(FONTS)),
        Text(40, 60, "TRACKED", "display", 14, anchor="middle", tracking=1),
        Text(78, 47, "the  end", "bold", 14, "#1766b8", "end"),
    ),
    "A <sampler>",
)


def one(*shapes):
    return Drawing(100, 20, shapes)


def test_svg_and_pdf_look_alike():
    assert unlike(*both_ways(SAMPLER)) < 0.0005


def test_the_comparison_sees_half_a_millimetre():
    _, pdf = both_ways(SAMPLER)
    moved = Drawing(80, 80, (Use(SAMPLER, at(0.5, 0)),))
    assert unlike(from_svg(to_svg(moved), pdf.width), pdf) > 0.01


def test_a_browser_draws_the_svg_alike_with_only_its_embedded_fonts(browser, tmp_path):
    path = tmp_path / "sampler.svg"
    path.write_text(to_svg(SAMPLER).replace("Fira Sans", "Not Installed"), encoding="utf-8")
    (tmp_path / "page.html").write_text('<body style="margin:0"><img src="sampler.svg" width=800>', "utf-8")
    page = browser.new_page(viewport={"width": 800, "height": 800})
    page.goto((tmp_path / "page.html").as_uri(), wait_until="networkidle")
    shot = Image.open(BytesIO(page.screenshot())).convert("RGB")
    page.close()
    assert unlike(shot, to_image(SAMPLER, 254)) < 0.0005


def test_opacity_holds_inside_a_form():
    image = to_image(one(Use(GLASS), Use(GLASS, at(20, 0))), 25.4)
    assert image.getpixel((25, 5)) == pytest.approx((127, 127, 255), abs=2)


def test_pdf_text_is_searchable_and_as_wide_as_measured():
    with pdfplumber.open(BytesIO(to_pdf([Page(one(Text(5, 10, TYPED, "bold", 11)))]))) as pdf:
        (line,) = pdf.pages[0].extract_text_lines()
    assert line["text"] == TYPED
    assert line["chars"][0]["size"] == pytest.approx(11, abs=0.01)
    assert (line["x0"] * PT, line["x1"] * PT) == pytest.approx((5, 5 + width(TYPED, "bold", 11)), abs=0.01)


def test_more_characters_than_one_subset_holds():
    alphabet = "".join(map(chr, [*range(0xC0, 0x17F), *range(0x410, 0x450), *range(0x3B1, 0x3CA)]))
    document = pypdfium2.PdfDocument(to_pdf([Page(Drawing(900, 20, (Text(5, 10, alphabet),)))]))
    assert document[0].get_textpage().get_text_bounded() == alphabet


def test_every_font_is_embedded_and_viewers_are_told_not_to_scale():
    data = to_pdf([Page(SAMPLER)])
    assert len(re.findall(rb"/Type /Font\b", data)) == 2 * len(
        FONTS
    )  # each is a font of codes over one of glyphs
    assert len(re.findall(rb"/FontFile2 ", data)) == len(FONTS)
    assert b"/PrintScaling /None" in data


def test_a_reused_drawing_is_stored_once():
    assert to_pdf([Page(SAMPLER)] * 5).count(b"/Subtype /Form") == 2
    assert to_svg(SAMPLER).count("<circle") == 2  # the glass, and the clip


def test_files_that_share_their_streams_each_stand_alone():
    other = Drawing(80, 80, (Use(SAMPLER, at(0, 0, 0.5)), Text(5, 70, "Ünseen glyphs: žq", "bold")))
    plain = Drawing(80, 80, (Text(5, 70, "Plain"),))
    streams = Streams()
    for drawings in ([SAMPLER], [other, SAMPLER], [other], [plain]):
        pages = [Page(drawing) for drawing in drawings]
        shared, alone = to_pdf(pages, streams=streams), to_pdf(pages)
        assert shared.count(b"/FontFile2") == alone.count(b"/FontFile2")
        for one, twin in zip(pypdfium2.PdfDocument(shared), pypdfium2.PdfDocument(alone), strict=True):
            assert one.render().to_pil().tobytes() == twin.render().to_pil().tobytes()
            assert one.get_textpage().get_text_range() == twin.get_textpage().get_text_range()


def test_the_same_drawing_gives_the_same_bytes_whatever_came_between():
    first = to_pdf([Page(SAMPLER)]), to_svg(SAMPLER)
    to_pdf([Page(one(Text(0, 9, TYPED)))])
    assert (to_pdf([Page(SAMPLER)]), to_svg(SAMPLER)) == first


def test_bookmarks_nest():
    marks = [("Cards",), (), ("Rules", "Moving"), ("Rules", "Moving"), ("Rules", "Żółć")]
    document = pypdfium2.PdfDocument(to_pdf(Page(one(), mark) for mark in marks))
    found = [(mark.level, mark.get_title(), mark.get_dest().get_index()) for mark in document.get_toc()]
    assert found == [(0, "Cards", 0), (0, "Rules", 2), (1, "Moving", 2), (1, "Żółć", 4)]


def test_trim_and_bleed_boxes_belong_to_their_own_page():
    document = pypdfium2.PdfDocument(to_pdf([Page(one(), trim=Rect(3, 2, 90, 15)), Page(one())]))
    assert [side * PT for side in document[0].get_trimbox()] == pytest.approx([3, 3, 93, 18], abs=0.01)
    assert [side * PT for side in document[0].get_bleedbox()] == pytest.approx([0, 0, 100, 20], abs=0.01)
    assert document[1].get_trimbox(fallback_ok=False) is None


@pytest.mark.parametrize("write", [to_svg, lambda drawing: to_pdf([Page(drawing)])])
@pytest.mark.parametrize("text", ["車", "a\x07"])
def test_no_back_end_draws_a_missing_glyph(write, text):
    with pytest.raises(MissingGlyphError):
        write(one(Text(0, 9, text)))


def test_an_svg_is_true_size_with_text_as_typed_and_its_glyphs_inside():
    svg = to_svg(Drawing(63.5, 88.9, (Text(1 / 3, 9, TYPED),), "A <card>\x00"))
    root = ElementTree.fromstring(svg)
    assert (root.get("width"), root.get("height"), root.get("viewBox")) == (
        "63.5mm",
        "88.9mm",
        "0 0 63.5 88.9",
    )
    assert (root.findtext(f"{SVG}title"), root.findtext(f"{SVG}text")) == ("A <card>", TYPED)
    assert root.find(f"{SVG}text").get("x").split()[0] == "0.33"
    (font,) = re.findall(r"base64,([^)]+)", svg)
    assert set(map(ord, TYPED)) <= set(TTFont(BytesIO(b64decode(font))).getBestCmap())


def test_inline_pictures_have_their_own_ids_and_no_fonts():
    svg = inline_svg(SAMPLER, "left")
    assert {name.split("-")[0] for name in re.findall(r'(?: id="|href="#|url\(#)([\w-]+)', svg)} == {"left"}
    assert "font-face" not in svg
    assert 'aria-label="A &lt;sampler&gt;"' in svg


def test_pictures_on_one_page_share_their_definitions():
    defs = SharedDefs("page")
    pictures = [defs.svg(one(Use(ICON, at(x, 0)))) for x in (0, 20)]
    assert not any("<path" in picture for picture in pictures)
    assert defs.markup().count("<path") == 1
    assert f'id="{re.search("#(page-.)", pictures[1])[1]}"' in defs.markup()


@pytest.mark.parametrize(("dpi", "size"), [(300, (750, 1050)), (72, (180, 252)), (150, (375, 525))])
def test_a_png_has_the_exact_size(dpi, size):
    image = Image.open(BytesIO(png_bytes(to_image(Drawing(63.5, 88.9, ()), dpi), dpi)))
    assert image.size == size
    assert image.info["dpi"] == pytest.approx((dpi, dpi), abs=0.05)


def test_outlined_lettering_looks_the_same_and_is_not_text():
    picture = outlined(SAMPLER)
    assert unlike(to_image(picture, 254), to_image(SAMPLER, 254)) < 0.0005
    assert not pypdfium2.PdfDocument(to_pdf([Page(picture)]))[0].get_textpage().count_chars()
