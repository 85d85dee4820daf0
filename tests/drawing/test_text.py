import random

import pytest

from generator.drawing.fonts import FONTS, lacking
from generator.drawing.shapes import PT, Circle, Drawing, Rect, Text, Use
from generator.drawing.text import (
    MissingGlyphError,
    OverflowingTextError,
    Run,
    Setting,
    clean,
    fit,
    label,
    set_lines,
    width,
    wrap,
)

ICON = Drawing(10, 10, (Circle(5, 5, 5),))


def lines(words, room, setting=None):
    setting = setting or Setting()
    return [
        " ".join(
            shape.text if isinstance(shape, Text) else "@" for shape in set_lines([line], 0, 0, room, setting)
        )
        for line in wrap(words, room, setting)
    ]


def extent(shape):
    if isinstance(shape, Use):
        return shape.matrix[4], shape.matrix[4] + shape.matrix[0] * shape.drawing.width
    return shape.x, shape.x + width(shape.text, shape.font, shape.size, shape.tracking)


@pytest.mark.parametrize(
    ("typed", "set_as"),
    [
        ("e\u0301", "é"),
        ("a\tb\u2009c", "a b c"),
        ("a\r\nb\rc\vd\u2028e", "a\nb\nc\nd\ne"),
        ("\ufeffa\x00\x1b\u200b\xadb\ufe0f", "ab"),
        ("10\u202fmm\xa0wide", "10\xa0mm\xa0wide"),
        ("<b>&amp; {{ x }}", "<b>&amp; {{ x }}"),
    ],
)
def test_clean(typed, set_as):
    assert clean(typed) == set_as


@pytest.mark.parametrize("font", FONTS)
def test_every_font_has_the_european_alphabets(font):
    assert lacking("Zażółć Straße Ελλάδα Привет →×€車", font) == {"車"}


@pytest.mark.parametrize("character", ["車", "🏁", "\ud800"])
def test_a_missing_glyph_is_named(character):
    with pytest.raises(MissingGlyphError, match=f"U\\+{ord(character):04X}"):
        fit(f"Go {character}", Rect(0, 0, 50, 50), Setting())


def test_a_line_takes_all_the_words_that_fit():
    assert lines("one two three", width("one two")) == ["one two", "three"]
    assert lines("one two three", width("one two") - 0.01) == ["one", "two", "three"]


def test_hard_breaks_are_kept_and_no_break_spaces_hold():
    assert lines("a\n\nb\n", 50) == ["a", "", "b"]
    assert lines("go 10\xa0mm", width("go 10 m")) == ["go", "10 mm"]


def test_an_icon_stays_with_the_word_that_it_touches():
    assert lines([Run("take 2"), ICON], width("take 2") + 1) == ["take", "2 @"]


def test_only_a_word_too_wide_for_a_line_breaks_at_its_hyphens():
    assert lines("a pit-lane", width("pit-lane")) == ["a", "pit-lane"]
    assert lines("a pit-lane", width("a pit-")) == ["a pit-", "lane"]


def test_fit_uses_the_largest_size_that_fits_each_way():
    setting = Setting(size=12, smallest=7)
    assert fit("Unbreakable", Rect(0, 0, width("Unbreakable", size=10), 50), setting).size == 10
    assert fit("a\nb\nc", Rect(0, 0, 50, 3 * 8 * 1.2 * PT), setting).size == 8
    assert fit("a", Rect(0, 0, 50, 50), setting).size == 12


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "setting", "cause"),
    [
        ("W" * 40, Setting(smallest=7), "wider than 30 mm at 7 pt"),
        ("word " * 200, Setting(smallest=7), "lines at 7 pt"),
        ("a\nb", Setting(lines=1), "needs 2 lines"),
    ],
)
def test_what_cannot_fit_is_an_error(words, setting, cause):
    with pytest.raises(OverflowingTextError, match=cause):
        fit(words, Rect(0, 0, 30, 20), setting)


@pytest.mark.parametrize(("align", "share"), [("start", 0), ("middle", 0.5), ("end", 1)])
def test_alignment(align, share):
    (text,) = fit("Pit", Rect(10, 0, 40, 9), Setting(align=align, tracking=0.4)).shapes
    start, end = extent(text)
    assert start + (end - start) * share == pytest.approx(10 + 40 * share)


def test_a_label_shrinks_to_its_room_and_no_further_than_allowed():
    setting = Setting(size=12, smallest=8)
    assert label(0, 0, "Top Gear", setting, width("Top Gear", size=9)).size == 9
    with pytest.raises(OverflowingTextError, match="Top Gear"):
        label(0, 0, "Top Gear", setting, width("Top Gear", size=7))


@pytest.mark.parametrize("seed", range(40))
def test_fitted_text_loses_nothing_and_stays_in_its_box(seed):
    chance = random.Random(seed)
    scraps = ["draft", " ", "  ", "pit-lane-speed-limit-rules", "\n", "żółć ", ", ", "10\xa0mm "]
    words = [
        ICON
        if chance.random() < 0.2
        else Run("".join(chance.choices(scraps, k=2)) + " ", chance.choice(FONTS))
        for _ in range(12)
    ]
    box = Rect(5, 5, chance.uniform(25, 60), 80)
    align, tracking = chance.choice(["start", "middle", "end"]), chance.choice([0, 0.2])
    shapes = fit(words, box, Setting(size=14, smallest=6, align=align, tracking=tracking)).shapes

    wanted = "".join(word.text if isinstance(word, Run) else "@" for word in words)
    found = "".join(shape.text if isinstance(shape, Text) else "@" for shape in shapes)
    assert "".join(found.split()) == "".join(wanted.split())
    assert all(extent(shape)[0] > 4.999 and extent(shape)[1] < 5.001 + box.width for shape in shapes)
    assert all(5 < shape.y < 85 for shape in shapes if isinstance(shape, Text))


@pytest.mark.parametrize(
    ("align", "wanted"), [("start", ["one two one two", "one"]), ("middle", ["one two one", "two one"])]
)
def test_short_centred_text_is_balanced(align, wanted):
    box = Rect(0, 0, width("one two one two") + 1, 20)
    assert [line.text for line in fit("one two one two one", box, Setting(align=align)).shapes] == wanted
