"""Someone's own deck, in the shipped layout and in their own."""

import random
import subprocess
import sys
from dataclasses import fields
from typing import get_args

import pytest

from generator.art.icons import icon
from generator.art.theme import BLEED, CARD_SIZES, INK, SAFE, RenderOptions
from generator.components.deck import Deck, deck_part
from generator.drawing.pdf import to_pdf
from generator.drawing.shapes import Page, Rect, Use
from generator.layout.format import Item
from generator.layout.nodes import spelling
from generator.layout.side import standard_names
from generator.loading.spreadsheet import Spreadsheet
from generator.model.icons import Emblem, Icon
from generator.model.problems import InputError
from generator.notes import noting
from generator.shipped import ROOT
from tests.components.reading import pictures, placed, words, written

pytestmark = pytest.mark.filterwarnings("ignore:.*(unused column|has no title)")

CARDS = """title,body,value,back,Mana cost,Hue
Bolt,Deal [fuel-can] damage.,3,Spell,2,#f00
Bear,Growl.,,,4,#00ff00
"""


@pytest.fixture
def deck(tmp_path):
    def made(layout=None, cards=CARDS, size="poker"):
        (tmp_path / "cards.csv").write_text(cards, encoding="utf-8")
        (tmp_path / "own.yaml").write_text(layout or "", encoding="utf-8")
        own = tmp_path / "own.yaml" if layout else None
        return deck_part(
            Deck(data=Spreadsheet(tmp_path / "cards.csv"), layout=own), RenderOptions(card_size=size)
        ).components

    return made


def rects(drawing):
    return [shape for shape, _ in placed(drawing.shapes) if isinstance(shape, Rect)]


@pytest.mark.parametrize("size", CARD_SIZES)
def test_the_shipped_layout(deck, size):
    bolt, bear = deck(size=size)
    width, height = CARD_SIZES[size]
    assert (words(bolt.front), words(bear.front)) == ("Bolt 3 Deal damage.", "Bear Growl.")
    assert len(pictures(bolt.front, {icon("fuel-can", INK)})) == 1
    (label,) = written(bolt.back)
    assert (label.text, words(bear.back)) == ("Spell", "")
    assert (label.left + label.right, label.top + label.bottom) == pytest.approx((width, height), abs=0.1)


@pytest.mark.parametrize("size", CARD_SIZES)
def test_a_full_card_shrinks_its_text_and_stays_clear_of_the_cut(deck, size):
    title, body = "A very long name for a card", "word " * 70
    (card,) = deck(cards=f"title,body,value\n{title},{body},+10 gold", size=size)
    assert words(card.front).count("word") == 70
    for line in written(card.front):
        assert line.size >= 7
        assert (
            min(line.left, line.top, card.front.width - line.right, card.front.height - line.bottom) >= SAFE
        )


def test_what_never_varies_is_one_shared_drawing(deck):
    one, other = deck(cards="title,body,back\nA,a,Same\nB,b,Same")
    assert (
        isinstance(one.front.shapes[0], Use) and one.front.shapes[0].drawing is other.front.shapes[0].drawing
    )
    assert one.back is other.back


@pytest.mark.slow
def test_a_plain_deck_loads_nothing_heavy(deck, tmp_path):
    deck(cards="title,body\nA,a")
    script = (
        "import sys, pathlib; from generator.components.deck import *;"
        "deck_part(Deck(data=Spreadsheet(pathlib.Path(sys.argv[1]))), RenderOptions()); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script, tmp_path / "cards.csv"]).decode().split()
    assert not {
        "jinja2",
        "openpyxl",
        "pyphen",
        "resvg_py",
        "svgelements",
        "generator.model.game",
        "generator.art.icons",
    } & set(loaded)


@pytest.mark.parametrize("layout", [None, "front: [{text: '{{ body ~ \"\" }}'}]"])
def test_a_cell_is_never_evaluated(deck, layout):
    typed = "{{ 7*7 }} {% x %} <b>&amp; [nope] [rule:x] [=a] %s"
    with noting():
        (card,) = deck(layout, f"title,body\nT,{typed}")
    assert typed in words(card.front)


def test_every_card_that_cannot_be_set_is_named(deck):
    with pytest.raises(InputError) as caught:
        deck(cards=f"title,body,back\nLong,{'word ' * 900},\nFine,ok,\nOdd,赛,\nRear,ok,{'W' * 90}")
    found = [(problem.origin.line, problem.cause.split(":")[0]) for problem in caught.value.problems]
    assert found == [(2, "card 'Long'"), (4, "card 'Odd'"), (5, "card 'Rear'")]


def test_further_columns_reach_an_own_layout(deck):
    bolt, bear = deck(
        """
        let: {double: mana_cost * 2}
        front:
          - {shape: rect, top: 0, height: 10, fill: hue, bleed: true}
          - {shape: rect, each: mana_cost, left: 3.5, bottom: 5, height: 10%, gap: 4}
          - {text: "{{ title | upper }} {{ double }}", if: value}
        """
    )
    band, *pips = rects(bolt.front)
    assert (band.x, band.y, band.height, band.style.fill) == (-BLEED, -BLEED, 10 + BLEED, "#ff0000")
    assert [(pip.x, pip.width) for pip in pips] == [(3.5, 28), (35.5, 28)]
    assert pips[0].y == pytest.approx(88.9 - 5 - 8.89)
    assert (words(bolt.front), words(bear.front), len(rects(bear.front))) == ("BOLT 4", "", 5)
    assert words(bolt.back) == "Spell"


def test_a_column_may_share_its_name_with_a_colour(deck):
    (card,) = deck("front: [{text: '{{ ink }}', fill: red}]", "title,body,ink\nT,b,squid")
    assert words(card.front) == "squid"


@pytest.mark.parametrize(
    ("item", "message"),
    [
        ("{text: '{{ titel }}'}", "unknown name 'titel'; did you mean 'title'"),
        ("{text: '{{ title '}", "never closed"),
        ("{text: '{{ title | uper }}'}", "did you mean 'upper'"),
        ("{text: '{{ 1 + }}'}", "cannot read"),
        ("{txt: a}", "did you mean 'text'"),
        ("{text: a, shape: rect}", "shape and text"),
        ("{shape: rect, left: 1, right: 1, width: 1}", "at most two"),
        ("{shape: rect, left: 40, right: 40}", "its width comes to -16.5 mm"),
        ("{shape: rect, fill: title}", "'Bolt' is not a colour, for card 'Bolt'"),
        ("shape: rect\n    fill: #ff0000", "in quotes"),
        ("{shape: rect, top: 1 / 0}", "division by zero"),
        ("{shape: rect, top: 1e9}", "out of range"),
        ("{icon: tire-x}", "unknown icon"),
        ("{art: title}", "not a picture"),
        ("{polygon: '0,0 1,1'}", "three corners"),
        ("{text: '{{ 9 ** 9 ** 9 }}'}", "a power"),
        ("{text: '{{ title * 999999999 }}'}", "not a number"),
        ("{text: \"{{ '%999999999d' % 1 }}\"}", "not a number"),
        ("{text: '{{ title.center(999999999) }}'}", "a call"),
        ("{text: '{{ title | center(999999999) }}'}", "unknown filter"),
        ("{text: '{{ title.__class__ }}'}", "there is no '.__class__'"),
        ("{text: '{{ " + "(" * 140 + "1" + ")" * 140 + " }}'}", "too involved"),
        ("{shape: rect, each: 999}", "between 0 and 100"),
        ("{each: 100, items: [{each: 100, flow: down, shape: rect}]}", "more than 2,000"),
        ("{shape: chequer, height: 0.2, rows: 40}", "too fine"),
    ],
)
def test_a_mistake_in_a_layout_gets_its_line(deck, item, message):
    with noting(), pytest.raises(InputError) as caught:
        deck(f"front:\n  - {{shape: rect}}\n  - {item}")
    problem = caught.value.problems[0]
    assert message in str(problem)
    assert problem.origin.file.endswith("own.yaml") and problem.origin.line >= 3


def test_a_value_that_doubles_and_doubles_is_stopped(deck):
    lets = "".join(f"  v{n + 1}: v{n} ~ v{n}\n" for n in range(60))
    with pytest.raises(InputError, match="more than 20,000 characters"):
        deck(f"let:\n  v0: title\n{lets}front: [{{text: '{{{{ v60 }}}}'}}]")


def test_a_mistake_that_every_card_meets_is_reported_once(deck):
    with pytest.raises(InputError) as caught:
        deck("front: [{shape: rect, top: (title | length) / 0}]")
    assert len(caught.value.problems) == 1


def random_layout(chance):
    atoms = [
        "title",
        "value",
        "hue",
        "mana_cost",
        "mini",
        "ink",
        "0",
        "-3",
        "2.5",
        "1e999",
        "none",
        "[1, 2]",
        "()",
        "{}",
    ]
    joints = [" + ", " * ", " / ", " // ", " % ", " ~ ", " - ", " if ", " and ", " < ", " in ", ".", ", "]
    ends = [
        "",
        "",
        "",
        "",
        "[0]",
        "[1:]",
        ".upper",
        "|int",
        "|round",
        "|first",
        "|max",
        "|contrast",
        "|mix(ink, 2)",
        "%",
    ]
    keys = [
        "left",
        "top",
        "width",
        "height",
        "fill",
        "stroke",
        "size",
        "each",
        "if",
        "angle",
        "rows",
        "gap",
        "radius",
    ]
    kinds = [
        "shape: rect",
        "shape: line",
        "shape: kerb",
        "shape: chequer",
        "shape: streaks",
        "icon: star",
        "art: none",
    ]

    def source():
        terms = [chance.choice(atoms) + chance.choice(ends) for _ in range(chance.choice((1, 1, 2)))]
        return chance.choice(joints).join(terms)

    kind = chance.choice([*kinds, *[f'text: "{{{{ {source()} }}}}"'] * 4])
    settings = "".join(f', {key}: "{source()}"' for key in chance.sample(keys, chance.randint(0, 2)))
    return f"front: [{{{kind}{settings}}}]\nback: []"


@pytest.mark.filterwarnings("ignore:.*own.yaml")  # the notes on idle keys
def test_any_layout_is_printed_or_refused(deck):
    chance, outcomes = random.Random(5), set()
    for _ in range(150):
        try:
            outcomes.add(to_pdf([Page(deck(random_layout(chance))[0].front)])[:4])
        except InputError:
            outcomes.add("refused")
    assert outcomes == {b"%PDF", "refused"}


def test_the_manual_lists_every_setting_icon_and_colour():
    manual = (ROOT / "docs" / "layouts.md").read_text(encoding="utf-8")
    keys = [spelling(field.name) for field in fields(Item) if field.name != "origin"]
    names = [*keys, *get_args(Icon), *get_args(Emblem), *standard_names((63, 88), False)]
    assert [name for name in names if f"`{name}`" not in manual] == []
