"""Words break only where nothing else would fit them."""

import pytest

from generator.drawing.language import in_language
from generator.drawing.pdf import to_pdf
from generator.drawing.shapes import Drawing, Page, Rect
from generator.drawing.text import OverflowingTextError, Run, Setting, fit, width, wrap
from generator.layout.emphasis import emphasised

NINE = Setting(size=9)


def lines(words, room, setting=NINE, height=100):
    return [shape.text for shape in fit(words, Rect(0, 0, room, height), setting).shapes]


@pytest.mark.slow
def test_a_wide_word_breaks_by_its_language():
    with in_language("de-CH"):
        assert lines("Verfolgung", width("Verfolgu")) == ["Verfol-", "gung"]
        assert len(wrap("Verfolgung", width("Verfolgu"), NINE)) == 2
        assert b"/Lang (de-CH)" in to_pdf([Page(Drawing(10, 10, ()))])
    with in_language("fi"), pytest.raises(OverflowingTextError, match="soft hyphen"):
        lines("Verfolgung", width("Verfolgu"))


def test_a_soft_hyphen_overrules_the_language_and_is_otherwise_unseen():
    assert lines("Ver\xadfolgung", width("Verfolgun")) == ["Ver-", "folgung"]
    assert lines("Ver\xadfolgung \xad", 50) == ["Verfolgung"]
    assert lines((Run("Ver"), Run("fol\xadgung", "bold")), width("Verfolgun")) == ["Ver", "fol-", "gung"]


def test_text_that_fits_by_shrinking_or_wrapping_is_not_hyphenated():
    assert lines("championship", width("championship", size=7), Setting(size=9, smallest=7)) == [
        "championship"
    ]
    assert lines("a cham\xadpionship", width("championship")) == ["a", "championship"]


def test_ordinary_words_break_to_save_a_line():
    text, room = "the cham\xadpionship is won", width("pionship is won")
    assert lines(text, room, Setting(size=9, lines=2)) == ["the cham-", "pionship is won"]


@pytest.mark.parametrize(
    ("text", "stretches"),
    [
        ("**b *c***", [("b ", "bold"), ("c", "bold-italic")]),
        ("***a***<i>b</i>", [("a", "bold-italic"), ("b", "italic")]),
        ("**a *b* c**", [("a ", "bold"), ("b", "bold-italic"), (" c", "bold")]),
        (
            r"2 * 3 * 4, 2*3*4, ____, a_b_c, \*x\*, **open",
            [("2 * 3 * 4, 2*3*4, ____, a_b_c, *x*, **open", "text")],
        ),
        (r"_a_\n[art\new.png]", [("a", "italic"), ("\n[art\\new.png]", "text")]),
    ],
)
def test_mark_up(text, stretches):
    assert list(emphasised(text, "text")) == stretches
