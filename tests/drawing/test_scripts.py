"""Kerning, and scripts that join, stack or run right to left: as in Chromium, and true when copied."""

from contextlib import contextmanager
from html import escape
from io import BytesIO
from unicodedata import normalize
from xml.etree import ElementTree

import pdfplumber
import pypdfium2
import pytest
from PIL import Image

from generator.drawing.fonts import faces
from generator.drawing.language import in_language
from generator.drawing.pdf import to_pdf
from generator.drawing.raster import to_image
from generator.drawing.shapes import PT, Circle, Drawing, Page, Rect, Style, Text
from generator.drawing.svg import inline_svg, to_svg
from generator.drawing.text import Run, Setting, fit, width
from tests.drawing.fonts import EMOJI, JAPANESE, MONTSERRAT, noto, own
from tests.drawing.pictures import unlike

COIN = Drawing(10, 10, (Circle(5, 5, 5, Style("#000000")),))
EM = 4  # mm, and 40 pixels
WIDE, TALL = 60, 36
SAMPLES = {  # @ is an icon
    "kerned": ([MONTSERRAT], "AVATAR, Toy office: WAVY 74 fjord"),
    "arabic": (
        [noto(), noto("Arabic")],
        "اسحب 3 بطاقات (أو 12@) ثم ادفع 50% من الذهب، لا أكثر من ١٢ @ في كُلِّ دور.",
    ),
    "persian": ([noto(), noto("Arabic")], "کارت‌ها را بردارید و ۲ @ می‌گیرید!"),
    "hebrew": ([noto(), noto("Hebrew")], "קח 2 קלפים @ או [Fire Ball] אחד, ושלם 10 @ (שָׁלוֹם)!"),
    "hebrew in english": ([noto(), noto("Hebrew")], "Play שני קלפים 3 @ אדומים now, or (לא)."),
    "devanagari": ([noto(), noto("Devanagari")], "किसी खिलाड़ी से 2 @ लें और शक्ति कार्ड क्षेत्र में रखें।"),
    "bengali": ([noto(), noto("Bengali")], "কোনো খেলোয়াড় 3 @ শক্তি পাবে"),
    "tamil": ([noto(), noto("Tamil")], "ஒரு அட்டையை 2 @ கொடு"),
    "thai": ([noto(), noto("Thai")], "จั่วการ์ด 2 ใบ @ ผู้เล่นที่น้ำ"),
    "emoji": ([noto(), EMOJI], "Pay 💰, 👍🏽 or 👨‍👩‍👧 ★"),
}


def set_out(text, font, **setting):
    runs = [each for part in text.split("@") for each in (Run(part, font), COIN)][:-1]
    setting = Setting(size=EM / PT, font=font, leading=2, **setting)
    return Drawing(WIDE, TALL, fit(runs, Rect(0, 0, WIDE, TALL), setting).shapes)


@contextmanager
def opened(browser, folder, html):
    (folder / "page.html").write_text(html, encoding="utf-8")
    with browser.new_page(viewport={"width": WIDE * 10, "height": TALL * 10}) as page:
        page.goto((folder / "page.html").as_uri())
        yield page


def screenshot(page):
    return Image.open(BytesIO(page.screenshot())).convert("RGB")


def in_chromium(browser, folder, text, font):
    """The same paragraph as HTML, where Chromium chooses the fonts, the direction and the line breaks."""
    names = {f"f{number}": face.path.as_uri() for number, face in enumerate(faces(font))}
    rules = "".join(
        f"@font-face{{font-family:{n};src:url('{url}');font-weight:1 999}}" for n, url in names.items()
    )
    capital = faces(font)[0].cap_height
    html = (
        f"<meta charset=utf-8><style>{rules} body{{margin:0}} b{{display:inline-block}}"
        f"p{{position:relative;margin:0;font:40px/2 {','.join(names)};text-rendering:geometricPrecision}}"
        f"i{{display:inline-block;width:1.1em;height:1.1em;border-radius:50%;background:#000;"
        f"vertical-align:{capital / 2 - 0.55}em}}</style>"
        f"<p dir=auto><b></b>{escape(text).replace('@', '<i></i>')}</p>"
    )
    onto_our_baseline = """async baseline => {
        await document.fonts.ready;
        const found = document.querySelector("b").getBoundingClientRect().bottom;
        document.querySelector("p").style.top = `${baseline - found}px`;
    }"""
    with opened(browser, folder, html) as page:
        page.evaluate(onto_our_baseline, 40 + capital * 20)
        return screenshot(page)


@pytest.mark.slow
@pytest.mark.parametrize("name", SAMPLES)
def test_the_pdf_looks_as_chromium_sets_the_same_text(browser, tmp_path, name):
    paths, text = SAMPLES[name]
    theirs = in_chromium(browser, tmp_path, text, font := own(*paths))
    assert unlike(to_image(set_out(text, font), 254), theirs) < 0.0005
    first, second, *rest = text.split(" ")
    assert unlike(to_image(set_out(" ".join([second, first, *rest]), font), 254), theirs) > 0.002


@pytest.mark.slow
@pytest.mark.parametrize("name", ["kerned", "arabic", "emoji"])
def test_svg_and_pdf_agree(browser, tmp_path, name):
    paths, text = SAMPLES[name]
    drawing = set_out(text, own(*paths), tracking=0.2)
    (tmp_path / "card.svg").write_text(to_svg(drawing), encoding="utf-8")
    with opened(browser, tmp_path, '<body style="margin:0"><img src="card.svg" width=600>') as page:
        assert unlike(screenshot(page), to_image(drawing, 254)) < 0.0005


@pytest.mark.parametrize(
    ("paths", "text"),
    [
        ([MONTSERRAT], "office fjord AVATAR"),
        ([noto("Arabic")], "لا تسحب كُلَّ البطاقات"),
        ([noto("Hebrew")], "שָׁלוֹם עולם"),
        ([noto("Devanagari")], "किसी शक्ति कार्ड क्षेत्र"),
        ([noto("Thai")], "ผู้เล่นที่น้ำ"),
        ([JAPANESE], "カードを2枚引く。"),
        ([EMOJI], "Gain 2 💰 and ❤️ ★"),
    ],
)
def test_copied_text_is_the_true_text(paths, text):
    drawing = Drawing(90, 20, (Text(5, 10, text, own(*paths), 12),))
    copied = pypdfium2.PdfDocument(to_pdf([Page(drawing)]))[0].get_textpage().get_text_bounded()
    assert normalize("NFC", copied) == normalize("NFC", text)
    assert "".join(ElementTree.fromstring(to_svg(drawing)).find(".//{*}text").itertext()) == text


def test_letters_are_kerned_alike_in_pdf_and_svg():
    assert width("AV") < width("A") + width("V") - 0.03
    drawing = Drawing(50, 20, (Text(5, 10, "AVATAR To", size=20),))
    with pdfplumber.open(BytesIO(to_pdf([Page(drawing)]))) as pdf:
        in_pdf = [letter["x0"] * PT for letter in pdf.pages[0].chars]
    in_svg = ElementTree.fromstring(inline_svg(drawing, "a")).find("text").get("x").split()
    assert list(map(float, in_svg)) == pytest.approx(in_pdf, abs=0.01)
    assert in_pdf[-1] + width("o", size=20) == pytest.approx(5 + width("AVATAR To", size=20), abs=0.01)


def test_tracking_opens_ligatures_and_leaves_joined_letters_joined():
    latin, arabic = own(noto()), own(noto("Arabic"))
    assert width("office", latin, tracking=1) == pytest.approx(width("office", latin) + 5, abs=0.1)
    assert width("بطاقات", arabic, tracking=1) == width("بطاقات", arabic)


def test_a_right_to_left_paragraph_starts_at_the_right_unless_a_side_is_named():
    def left_edges(text, **setting):
        return [shape.x for shape in set_out(text, "text", **setting).shapes]

    hebrew = WIDE - width("שלום", size=EM / PT)
    assert left_edges("שלום\nHello") == pytest.approx([hebrew, 0])
    assert left_edges("שלום", mirrors=False) == [0]
    assert left_edges("שלום", mirrors=False, align="end") == pytest.approx([hebrew])


def test_the_language_decides_for_a_paragraph_that_starts_with_a_latin_word():
    def from_left(language):
        with in_language(language):
            return [shape.text.strip() for shape in set_out("HP שלום", "text").shapes]

    assert (from_left("en"), from_left("he")) == (["HP", "שלום"], ["שלום", "HP"])


def lines(text, font, ems, **setting):
    box = Rect(0, 0, ems * 10 * PT + 0.01, 200)
    return [shape.text for shape in fit(text, box, Setting(size=10, font=font, **setting)).shapes]


@pytest.mark.parametrize("align", ["start", "middle"])
@pytest.mark.parametrize(
    "text", ["攻撃力", "山札を引く", "カードを一枚引く。", "手札から「魔法」を捨てる", "山札から引く 1 枚"]
)
def test_japanese_leaves_no_character_alone_and_starts_no_line_with_a_stop(text, align):
    font = own(JAPANESE)
    for ems in range(2, 13):
        found = lines(text, font, ems, smallest=4, align=align)
        assert "".join(found).replace(" ", "") == text.replace(" ", "")
        assert all(len(line.strip("。「」")) > 1 and line[0] not in "。」ー" for line in found), found


def test_thai_breaks_between_its_words():
    words = ["จั่ว", "การ์ด", "สอง", "ใบ", "แล้ว", "ทิ้ง", "การ์ด", "หนึ่ง", "ใบ"]
    found = lines("".join(words), own(noto("Thai")), 5)
    starts = {"".join(words[:number]) for number in range(len(words) + 1)}
    assert len(found) > 2 and {"".join(found[:number]) for number in range(len(found) + 1)} <= starts


def test_a_zero_width_space_marks_a_break():
    assert lines("aaaa\u200bbbbb", "text", 3) == ["aaaa", "bbbb"]
    assert lines("aaaa\u200bbbbb", "text", 9) == ["aaaabbbb"]


@pytest.mark.parametrize("figure", ["3-5-4", "A-12-4", "10/12", "(3)–5"])
def test_a_figure_shrinks_before_it_breaks(figure):
    ems = width(figure, size=8) / (10 * PT)
    assert lines(figure, "text", ems, smallest=7) == [figure]
    assert len(lines(figure, "text", ems, hyphenate=False)) == 2
