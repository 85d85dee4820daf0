import re
from collections import Counter
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import ImageStat

from generator.art.theme import CARD_SIZES, RenderOptions
from generator.components.edition import Edition
from generator.drawing.pdf import to_pdf
from generator.printing.imposition import impose
from generator.printing.kit import kit_pages
from generator.printing.options import PAPERS, Printer
from tests.drawing.pictures import both_ways, unlike
from tests.making import kit_of, parts
from tests.printing.measuring import cut_marks, pages, picture, texts, type_sizes

GAMES = ["thunder-alley", "world-supercars"]
ROW = re.compile(r"(\d+)(?:–(\d+))? ([A-Z].*?) (\d+) (Two-sided|One-sided|One, folded) ")


def table(first_page):
    """The first page's rows, as (first page, last page, title, sheets, sides)."""
    rows = ROW.findall(first_page[first_page.index("WHAT TO PRINT") :])
    return [
        (int(first), int(last or first), title, int(sheets), sides)
        for first, last, title, sheets, sides in rows
    ]


def small_kit(game, look=None, **options):
    kit = kit_of(game, look, Edition(players=2), printer=Printer(**options), board=game.practice_circuit)
    return texts(to_pdf(kit_pages(kit)))


@pytest.mark.parametrize("name", GAMES)
def test_build_writes_a_pdf_for_each_kind_and_an_svg_for_each_component(built, content, name):
    game = content.game(name)
    made = parts(game, RenderOptions())
    pdfs = {
        path.relative_to(built / "print" / name).as_posix() for path in built.glob(f"print/{name}/**/*.pdf")
    }
    wanted = ["kit", "rulebook", "boxes", "general-set", f"circuits/{game.kit_circuit}-pieces"]
    wanted += [part.id for part in made] + [f"circuits/{circuit}" for circuit in game.circuits]
    wanted += ["pace-charts"] * (name == "world-supercars")  # made for the kit's circuit
    assert pdfs == {f"{stem}.pdf" for stem in wanted}

    svgs = built / "svg" / name
    for part in made:
        for component in part.components:
            root = ElementTree.parse(svgs / part.id / f"{component.id}.svg").getroot()
            assert root.get("width") == f"{component.front.width:g}mm"
    assert {path.stem for path in svgs.glob("circuits/*.svg")} == set(game.circuits)
    tiles = len(texts(built / "print" / name / "circuits" / f"{game.kit_circuit}.pdf"))
    assert len(list(svgs.glob("tiles/*.svg"))) == tiles


@pytest.mark.parametrize("name", GAMES)
def test_the_kit_is_small_searchable_and_true_to_its_first_page(built, content, name):
    game, path = content.game(name), built / "print" / name / "kit.pdf"
    assert path.stat().st_size < 5_000_000
    words = texts(path)
    assert "Unofficial" in words[0]
    assert " ".join(game.credit.split()) in words[0]

    rows = table(words[0])
    assert [first for first, *_ in rows] == [3, *(last + 1 for _, last, *_ in rows[:-1])]
    assert rows[-1][1] == len(words)
    marks = {
        mark.get_dest().get_index() + 1 for mark in pypdfium2.PdfDocument(path).get_toc() if not mark.level
    }
    for first, last, _, sheets, sides in rows:
        assert first in marks
        assert (first % 2, last - first + 1) == (1, 2 * sheets)
        blank = [not text for text in words[first:last:2]]
        assert all(blank) if sides == "One-sided" else not any(blank[:-1])
    for title in [
        "Rulebook",
        "Tuck boxes",
        game.plans[game.kit_circuit].name,
        *(p.title for p in parts(game, RenderOptions())),
    ]:
        assert any(title in row[2] for row in rows)


def test_the_race_deck_has_every_card_at_true_size(built, content):
    path = built / "print" / "thunder-alley" / "race-cards.pdf"
    fronts = " ".join(texts(path)[::2])
    wanted = Counter(
        card.name for card in parts(content.game("thunder-alley"), RenderOptions())[0].components
    )
    assert wanted.total() == fronts.count("Team Bar") == 84
    assert all(fronts.count(name) >= copies for name, copies in wanted.items())

    marks = cut_marks(pages(path.read_bytes())[0])
    xs = sorted({round(left, 2) for left, top, right, bottom in marks if left == right and top < 20})
    ys = sorted({round(top, 2) for left, top, right, bottom in marks if top == bottom and left > 200})
    assert [b - a for a, b in zip(xs[::2], xs[1::2], strict=True)] == pytest.approx([63.5] * 3, abs=0.02)
    assert [b - a for a, b in zip(ys[::2], ys[1::2], strict=True)] == pytest.approx([88.9] * 3, abs=0.02)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("paper", "backs", "size", "low_ink"),
    [
        ("letter", "fold", "63x88", True),
        ("legal", "none", "mini", False),
        ("a3", "short-edge", "poker", False),
    ],
)
def test_the_first_page_follows_the_options(content, paper, backs, size, low_ink):
    words = small_kit(
        content.game("world-supercars"),
        RenderOptions(card_size=size, low_ink=low_ink),
        paper=paper,
        backs=backs,
    )
    rows = table(words[0])
    assert rows[-1][1] == len(words)
    assert f"2 players · {1 + sum(row[3] for row in rows)} sheets of {paper.title()}" in words[0]
    assert "{:g} × {:g} mm".format(*CARD_SIZES[size]) in words[0]
    assert rows[0][4] == {"fold": "One, folded", "none": "One-sided", "short-edge": "Two-sided"}[backs]
    assert ("" in words) == (backs == "short-edge")


@pytest.mark.slow
def test_low_ink_keeps_the_words_with_a_fraction_of_the_ink(content):
    decks = [
        parts(content.game("thunder-alley"), RenderOptions(low_ink=low), Edition(players=2))[1]
        for low in (False, True)
    ]
    full, low = (to_pdf(impose([deck], Printer()).pages[:2]) for deck in decks)
    assert set(texts(full)[0].split()) <= set(texts(low)[0].split())
    for side in (0, 1):
        full_ink, low_ink = (
            255 - ImageStat.Stat(picture(pdf, side).convert("L")).mean[0] for pdf in (full, low)
        )
        assert low_ink < full_ink / 3


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_each_kind_of_component_looks_the_same_as_svg_and_as_pdf(content, name):
    for part in parts(content.game(name), RenderOptions(), Edition(players=2)):
        first = part.components[0]
        for side in {first.front, first.back or first.front}:
            assert unlike(*both_ways(side, 500)) < 0.002, first.id


@pytest.mark.slow
@pytest.mark.parametrize("paper", PAPERS)
def test_every_part_fits_every_paper_with_the_usual_bleed(content, paper):
    for game in content.games:
        for part in parts(game, RenderOptions(), Edition(players=2)):
            assert impose([part], Printer(paper=paper, backs="fold", bleed=3)).pages


@pytest.mark.parametrize("name", GAMES)
def test_nothing_in_the_kit_is_set_under_seven_points(built, name):
    assert min(type_sizes(built / "print" / name / "kit.pdf")) > 6.97
