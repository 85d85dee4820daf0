import io
import re
from dataclasses import replace
from itertools import pairwise

import pdfplumber
import pypdfium2
import pytest

from generator.art.theme import RenderOptions
from generator.drawing.pdf import to_pdf
from generator.drawing.shapes import PT
from generator.drawing.text import Run
from generator.layout.typesetter import Typesetter
from generator.model.label import Label
from generator.model.problems import InputError, Origin, Problem
from generator.model.prose import blocks_of, lines_in
from generator.model.rules import TextSection
from generator.printing.options import PAPERS, UNPRINTED_EDGE
from generator.racing.examples.runner import run
from generator.rulebook.pages import rulebook_pages
from tests.art.pictures import grey, ink
from tests.making import kit_of


def squeezed(text):
    return re.sub(r"\s", "", text)


def page_texts(pages):
    """The words of each page of the real PDF, with no blanks."""
    return [squeezed(page.get_textpage().get_text_range()) for page in pypdfium2.PdfDocument(to_pdf(pages))]


def a4(game, verdicts=None, look=None):
    return rulebook_pages(kit_of(game, look, examples=verdicts).book_material, PAPERS["a4"])


def with_first_rule(game, **changes):
    first, *others = game.chapters
    rules = (replace(first.rules[0], **changes), *first.rules[1:])
    return replace(game, chapters=(replace(first, rules=rules), *others))


@pytest.fixture(scope="module", params=["thunder-alley", "world-supercars"])
def game(content, request):
    return content.game(request.param)


@pytest.fixture(scope="module")
def verdicts(game):
    examples = {thing.example for thing in (*game.rules.values(), *game.lessons)} - {None}
    return {name: run(game, game.scenarios[name]) for name in examples}


@pytest.fixture(scope="module")
def pages(game, verdicts):
    return a4(game, verdicts)


@pytest.fixture(scope="module")
def texts(pages):
    return page_texts(pages)


def is_printed(game, prose, book):
    """Whether all its words are there in order. A figure or a page's foot may come between two lines."""
    position = 0
    for line in lines_in(blocks_of(prose)):
        plain = " ".join(
            run.text
            for run in Typesetter(game, drawn=game.kind.design.branding_of(game).icons).line_runs(line)
            if isinstance(run, Run)
        )
        for word in re.findall(r"\w+", plain):
            position = book.find(word, position, position + 2500)
            if position < 0:
                return False
    return True


@pytest.mark.slow
def test_every_rule_is_printed_whole_with_its_number_and_authority(game, texts):
    book = "".join(texts)
    after = book[book.index("THERULES") :]
    for rule in game.rules.values():
        heading = squeezed(game.rule_numbers[rule.id] + rule.title.split()[0])
        after = after[after.index(heading) :]
        assert re.search("PUBLISHED|FAQ|HOUSE", after)[0] == rule.authority.upper(), rule.id
        assert is_printed(game, rule.text, after), rule.id


def test_the_cover_gives_credit(game, texts):
    assert squeezed(game.credit) in texts[0]
    assert "Unofficial" in texts[0]


def test_lessons_glossary_and_tables_are_printed(game, texts):
    book = "".join(texts)
    assert all(squeezed(lesson.title.upper()) in book for lesson in game.lessons)
    assert all(squeezed(f"{term.term}.") in book for term in game.glossary)
    for card in getattr(game, "cards", ()):
        assert squeezed(f"{card.name}{card.speed}{card.pit_exit}") in book
    for car in getattr(game, "models", ()):
        figures = (car.start_speed, car.acceleration, car.deceleration, car.top_speed, car.tyres, car.brakes)
        assert "".join(map(str, figures)) in book


def test_the_contents_and_bookmarks_point_at_each_chapter(game, pages, texts):
    for number, chapter in enumerate(game.chapters, 1):
        page = int(re.search(re.escape(squeezed(f"{number}.{chapter.title}")) + r"(\d+)", texts[1])[1][:2])
        first_rule = squeezed(f"{number}.1{chapter.rules[0].title.split()[0]}")
        start = next(n for n, text in enumerate(texts, 1) if first_rule in text and "THERULES" in text)
        assert str(page).startswith(str(start)), "a heading must be on the page of its first rule"
        assert chapter.title in pages[start - 1].bookmark[-1]


@pytest.mark.slow
def test_examples_teach_without_doubling_the_book(game, pages, texts):
    assert len(re.findall(r"EXAMPLE\d", "".join(texts))) >= 10
    assert len(pages) < 1.6 * len(a4(game))


@pytest.mark.slow
def test_an_example_that_does_not_hold_is_left_out(game, verdicts):
    verdict = next(verdicts[rule.example] for rule in game.rules.values() if rule.example)
    name = verdict.scenario.id
    lesson = replace(game, lessons=(TextSection(title="Try", text="So.", example=name),))
    broken = replace(verdict, failures=(Problem(Origin(), "wanted otherwise"),))
    assert squeezed(verdict.scenario.title) in "".join(page_texts(a4(lesson, {name: verdict})))
    assert "EXAMPLE" not in "".join(page_texts(a4(lesson, {name: broken})))


@pytest.mark.slow
@pytest.mark.parametrize("paper", ["letter", "a3"])  # the shortest, and the one with three columns
def test_nothing_is_printed_near_the_edge_of_the_paper(game, verdicts, paper):
    across, down = PAPERS[paper]
    for page in rulebook_pages(kit_of(game, examples=verdicts).book_material, (across, down)):
        assert (page.drawing.width, page.drawing.height) == (across, down)
        image = grey(page.drawing, 25.4)
        left, top, right, bottom = image.point(lambda value: 255 * (value < 250)).getbbox()
        assert min(left, top, image.width - right, image.height - bottom) >= UNPRINTED_EDGE


@pytest.mark.slow
def test_the_rules_keep_to_their_columns_and_no_line_overlaps_another(game):
    rules = [page for page in a4(game) if page.drawing.title.endswith("The rules")][1:3]
    with pdfplumber.open(io.BytesIO(to_pdf(rules))) as pdf:
        for page in pdf.pages:
            letters = [letter for letter in page.chars if letter["bottom"] * PT < 278]
            assert not [letter for letter in letters if abs(letter["x0"] * PT - 105) < 3]
            assert min(letter["size"] for letter in letters) >= 6.99
            body = sorted({c["top"] for c in letters if c["x0"] * PT < 105 and round(c["size"], 1) == 9})
            assert min(b - a for a, b in pairwise(body)) >= 11


@pytest.mark.slow
def test_low_ink_has_the_same_rules_on_less_ink(game, verdicts, pages):
    low = a4(game, verdicts, RenderOptions(low_ink=True))
    full_ink, low_ink = (sum(ink(grey(page.drawing, 20)) for page in book) for book in (pages, low))
    assert len(low) == len(pages)
    assert low_ink < 0.7 * full_ink


def test_the_quick_reference_is_whole_on_the_last_page(game, pages):
    last = page_texts(pages[-1:])[0]
    assert all(squeezed(section.title.upper()) in last for section in game.quick_reference)


@pytest.mark.slow
def test_a_rule_longer_than_a_page_and_full_of_mark_up_is_printed_as_typed(content):
    text = " ".join(f"<b>{{{{x{n}}}}}&amp;" for n in range(1500))
    book = "".join(page_texts(a4(with_first_rule(content.game("world-supercars"), text=text))))
    assert re.findall(r"<b>\{\{x(\d+)\}\}&amp;", book) == [str(n) for n in range(1500)]


@pytest.mark.slow
@pytest.mark.parametrize("text", ["No font has 車.", "x" * 200])
def test_text_that_cannot_be_set_names_its_rule(content, text):
    game = with_first_rule(content.game("world-supercars"), text=text, origin=Origin("rules.yaml", 7))
    with pytest.raises(InputError, match=rf"rules\.yaml:7: the rule '{game.chapters[0].rules[0].id}'"):
        a4(game)


@pytest.mark.slow
def test_a_label_replaces_the_books_own_word(content):
    game = content.game("world-supercars")
    polish = replace(game, fixed_words={"book-contents": Label(text="Spis treści")})
    assert "SPISTREŚCI" in page_texts(a4(polish))[1]
