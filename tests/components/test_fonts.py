"""Fonts of one's own, in layouts and on the default card."""

import io
import json
from functools import cache

import pdfplumber
import pypdfium2
import pytest
from fontTools.colorLib.builder import buildCOLR, buildCPAL
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.subset import Subsetter
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont
from PIL import ImageStat

from generator.cli.app import run
from generator.components.part_kinds import PART_KINDS
from generator.drawing.fonts import face
from generator.drawing.pdf import to_pdf
from generator.drawing.raster import to_image
from generator.drawing.shapes import Page, Use
from generator.model.problems import InputError
from tests.components.reading import placed, words, written
from tests.drawing.fonts import EMOJI, JAPANESE, MONTSERRAT, MONTSERRAT_ITALIC, noto
from tests.drawing.pictures import both_ways, unlike

SYMBOLS = "♠♥♦♣♤♡♢♧ ★☆✦ ←↑→↓↔↻⇒➜ ✓✔✗✘☐☑ ⚀⚁⚂⚃⚄⚅ ♔♕♖♗♘♙♚♟ ●○■□▲▼◆ ⚔☠⚡☀☁❄⚓⚑⚙☘❤ ∞≤≥±½ ①❶"


def layout(*, fonts=None, icons=None, **item):
    item = {"text": "{{ body }}", "markup": True, "size": 14} | item
    return json.dumps({"fonts": fonts, "icons": icons, "front": [item]}, default=str, ensure_ascii=False)


def fonts_by_word(pdf):
    with pdfplumber.open(io.BytesIO(pdf)) as read:
        found = read.pages[0].extract_words(extra_attrs=["fontname"])
    return {each["text"]: each["fontname"].partition("+")[2] for each in found}


def fonts_on(card):
    return fonts_by_word(to_pdf([Page(card.front)]))


def ink(card):
    return 255 - ImageStat.Stat(to_image(card.front, 100).convert("L")).mean[0]


@cache
def cut_down(path, text, weight=None, flavor=None):
    """Made by fontTools, which the product does not use for this."""
    font, subsetter, file = TTFont(str(path)), Subsetter(), io.BytesIO()
    subsetter.populate(text=text)
    subsetter.subset(font)
    if weight:
        instantiateVariableFont(font, {"wght": weight}, inplace=True)
    font.flavor = flavor
    font.save(file)
    return file.getvalue()


def saved(path, data):
    path.write_bytes(data)
    return path


def test_a_variable_font_gives_regular_bold_and_italic(deck):
    (card,) = deck("body\nplain **thick** *slanted* ***both***", layout(font=[MONTSERRAT, MONTSERRAT_ITALIC]))
    styles = {"plain": "Regular", "thick": "Bold", "slanted": "Italic", "both": "BoldItalic"}
    assert fonts_on(card) == {word: f"Montserrat-{style}" for word, style in styles.items()}
    assert not deck.notes


@pytest.mark.parametrize(("given", "weight"), [(None, 400), (250, 250), (900, 900)])
def test_a_weight_prints_as_the_static_font_of_that_weight(deck, tmp_path, given, weight):
    static = saved(tmp_path / "static.ttf", cut_down(MONTSERRAT, "Hamburg", weight))
    (expected,) = deck("body\nHamburg", layout(font=static))
    (card,) = deck("body\nHamburg", layout(font=MONTSERRAT, weight=given))
    assert ink(card) == pytest.approx(ink(expected), rel=0.02)
    assert written(card.front)[0].right == pytest.approx(written(expected.front)[0].right, abs=0.05)


def test_our_fonts_take_a_weight_too(deck):
    (card,) = deck("body\nlight **thick**", layout(weight=300))
    assert fonts_on(card) == {"light": "FiraSans-Light", "thick": "FiraSans-Bold"}
    assert unlike(*both_ways(card.front)) < 0.0005


def test_a_name_gives_the_files_of_its_styles_and_a_missing_style_is_noted(deck):
    story = {"file": face("condensed").path, "bold": face("display").path}
    (card,) = deck("body\nplain **thick** *é*", layout(fonts={"story": story}, font="story"))
    styles = {"plain": "SemiBold", "thick": "ExtraBold", "é": "SemiBold"}
    assert fonts_on(card) == {word: f"FiraSansCondensed-{style}" for word, style in styles.items()}
    assert "has no italic" in deck.notes


@pytest.mark.parametrize(("suffix", "flavor"), [("otf", None), ("woff", "woff"), ("woff2", "woff2")])
def test_postscript_outlines_print_plain_or_packed(deck, tmp_path, suffix, flavor):
    font = saved(tmp_path / f"font.{suffix}", cut_down(JAPANESE, "攻撃 Go", flavor=flavor))
    (card,) = deck("body\n攻撃 Go", layout(font=font, size=40))
    assert fonts_on(card) == dict.fromkeys(["攻撃", "Go"], "NotoSansJP-Regular")
    assert ink(card) > 3 and unlike(*both_ways(card.front)) < 0.0005


@pytest.mark.parametrize("named", [False, True])
def test_each_character_comes_from_the_first_font_that_has_it(deck, named):
    fonts = [EMOJI, noto("Thai"), MONTSERRAT]
    own = layout(fonts={"all": fonts}, font="all") if named else layout(font=fonts)
    (card,) = deck("body\n💰 ไทย Жук Ελλάδα ⚄", own)
    found = [name.partition("-")[0] for name in fonts_on(card).values()]
    assert sorted(set(found)) == ["DejaVuSans", "FiraSans", "Montserrat", "NotoEmoji", "NotoSansThai"]


def test_the_font_flag_may_be_repeated(tmp_path):
    (tmp_path / "cards.csv").write_text("title,body\nGold,Take 💰 שתיים", encoding="utf-8")
    flags = [each for font in (MONTSERRAT, EMOJI, noto("Hebrew")) for each in ("--font", str(font))]
    with pytest.raises(SystemExit, match="0"):
        run(["deck", str(tmp_path / "cards.csv"), *flags, "--out", str(tmp_path / "a.pdf")])
    found = fonts_by_word((tmp_path / "a.pdf").read_bytes())
    assert [found[word] for word in ("Gold", "Take", "💰", "שתיים"[::-1])] == [
        *("Montserrat-Bold", "Montserrat-Regular", "NotoEmoji-Regular", "NotoSansHebrew-Regular")
    ]


def test_the_usual_symbols_print_with_no_font_given(deck):
    (card,) = deck(f"title,body\n★ ♥️,{SYMBOLS}")
    assert set("".join(fonts_on(card))) == {*SYMBOLS.replace(" ", ""), "\ufe0f"}
    assert unlike(*both_ways(card.front)) < 0.0005


def test_a_character_may_stand_for_an_icon(deck, tmp_path):
    for name, width in (("coin", 10), ("heart", 20)):
        gem = f'<svg viewBox="0 0 {width} 10"><path d="M0 0H{width}V10H0z" fill="red"/></svg>'
        (tmp_path / f"{name}.svg").write_text(gem, encoding="utf-8")
    icons = {"💰": "../coin.svg", "❤️": "../heart.svg"}
    (card,) = deck("body\nPay 2💰 or [💰] **for ❤** and ❤️.", layout(icons=icons, size=9))
    used = [shape.drawing for shape, _ in placed(card.front.shapes) if isinstance(shape, Use)]
    assert [round(each.width / each.height) for each in used if each.width >= each.height] == [1, 1, 2, 2]
    assert words(card.front) == "Pay 2 or for and ."


def colour_font(path, *, outlined):
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0)), pen.lineTo((0, 700)), pen.lineTo((700, 0)), pen.closePath()
    drawn, blank = pen.glyph(), TTGlyphPen(None).glyph()
    glyphs = {".notdef": blank, "bag": drawn if outlined else blank, "layer": drawn}
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap({ord("💰"): "bag"})
    builder.setupGlyf(glyphs)
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (800, 0)))
    builder.setupHorizontalHeader()
    builder.setupPost()
    builder.font["COLR"], builder.font["CPAL"] = (
        buildCOLR({"bag": [("layer", 0)]}),
        buildCPAL([[(1, 0, 0, 1)]]),
    )
    builder.save(path)
    return path


def test_a_colour_font_prints_its_outlines_or_is_refused_as_what_it_is(deck, tmp_path):
    (card,) = deck("body\n💰", layout(font=colour_font(tmp_path / "both.ttf", outlined=True)))
    assert ink(card) > 0.1 and "colour font" in deck.notes
    with pytest.raises(InputError, match="is a colour font"):
        deck("body\n💰", layout(font=colour_font(tmp_path / "colour.ttf", outlined=False)))


@pytest.mark.parametrize(
    ("item", "message"),
    [
        ({}, r"cards.csv:2: .*no font has the character '💰' \(U\+1F4B0 MONEY BAG\)"),
        ({"font": MONTSERRAT}, r"neither Montserrat\[wght\].ttf nor ours"),
        ({"font": "../cards.csv"}, "own.yaml:1: .*is not a font"),
        ({"font": "../short.ttf"}, "own.yaml:1: .*is damaged"),
        ({"font": ["text", "dispaly"]}, "did you mean 'display'"),
        ({"font": [EMOJI, face("bold").path], "weight": 400}, "has no weight 400; it has 700"),
        ({"font": MONTSERRAT, "weight": 950}, "it has 100 to 900"),
        ({"icons": {"♥": "../art/red.jpg", "♥️": "../art/red.jpg"}}, "is given twice"),
    ],
    ids=range(8),
)
def test_what_cannot_be_set_is_refused(deck, tmp_path, item, message):
    saved(tmp_path / "short.ttf", MONTSERRAT.read_bytes()[:90_000])
    with pytest.raises(InputError, match=message):
        deck("body\n💰", layout(**item))


@pytest.mark.parametrize("figure", ["3-5-4", "(12)-6-10"])
def test_a_counter_keeps_its_figure_whole(deck, figure):
    (token,) = deck(f"title,value\nTank,{figure}", kind=PART_KINDS["tokens"], size=(13, 13))
    assert figure in [line.text for line in written(token.front)]


@pytest.mark.slow
@pytest.mark.parametrize("key", ["font: own.ttf", "font: [own.ttf]", "layout: own.yaml"])
def test_the_booklet_names_pieces_in_their_parts_font(tmp_path, key):
    (folder := tmp_path / "mine").mkdir()
    part = f"{{id: spells, name: जादू, data: a.csv, {key}}}"
    rules = "[{id: a, title: Play, rules: [{id: b, title: Aim, text: Collect शक्ति to win.}]}]"
    game = f"title: खेल\nfewest-players: 2\nmost-players: 2\nparts: [{part}]\nchapters: {rules}"
    files = {"game.yaml": game, "a.csv": "title,body\nकार्ड,लें", "own.yaml": layout(font="own.ttf")}
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    saved(folder / "own.ttf", noto("Devanagari").read_bytes())
    with pytest.raises(SystemExit, match="0"):
        run(["print", "mine", "--content", str(tmp_path), "--out", str(tmp_path / "out")])
    pdf = pypdfium2.PdfDocument(tmp_path / "out" / "print" / "mine" / "kit.pdf")
    copied = " ".join(page.get_textpage().get_text_bounded() for page in pdf)
    assert all(word in copied for word in ("खेल", "जादू", "Collect शक्ति to win", "लें"))
    assert "??" not in copied


@pytest.mark.parametrize(("typed", "plain", "font"), [("⭐️✅❌", "★✔✘", "text"), ("👍🏽", "👍", [EMOJI])])
def test_an_emoji_prints_as_its_plain_sign(deck, typed, plain, font):
    one, other = deck(f"body\n{typed}\n{plain}", layout(font=font))
    assert to_image(one.front, 100).tobytes() == to_image(other.front, 100).tobytes()
    assert typed[0] in "".join(fonts_on(one))


def test_every_plain_sign_is_in_our_fonts(deck):
    assert ink(deck("body\n⭐✅❌❎➕➖❓❗⭕⬛⬜", layout())[0]) > 0
