from random import Random

import pytest

from generator.drawing.shapes import Rect, Text
from generator.rulebook.flow import FlowItem, Passage, pour

AREA = Rect(10, 20, 107, 100)


def item(name, height=10, **traits):
    return FlowItem(height, (Text(0, height, name),), **traits)


def placed(leaves):
    """Each item as (name, page, x, top, bottom), in reading order."""
    return [
        (group.shapes[0].text, page, *group.matrix[4:], group.matrix[5] + group.shapes[0].y)
        for page, leaf in enumerate(leaves)
        for group in leaf.shapes
    ]


def names(leaves, page):
    return [name for name, on, *_ in placed(leaves) if on == page]


def test_a_heading_goes_over_with_its_text():
    leaves = pour([Passage(1, [item("a", 45), item("b", 40), item("head", keep=True), item("text")])], AREA)
    assert names(leaves, 1) == ["head", "text"]


def test_text_moves_up_past_a_figure_that_does_not_fit():
    items = [item("a", 40), item("b", 40), item("figure", 40, floats=True), item("c"), item("d"), item("e")]
    leaves = pour([Passage(1, items)], AREA)
    assert (names(leaves, 0), names(leaves, 1)) == (["a", "b", "c", "d"], ["figure", "e"])


def test_a_figure_never_floats_into_the_next_chapter():
    items = [item("a", 40), item("b", 40), item("figure", 40, floats=True), item("next", bars=True)]
    assert names(pour([Passage(1, items)], AREA), 1) == ["figure", "next"]


def test_a_table_repeats_its_head():
    head = item("head", keep=True)
    leaves = pour([Passage(1, [head, *(item(str(n), header=head) for n in range(11))])], AREA)
    assert names(leaves, 1) == ["head", "9", "10"]


def test_the_last_columns_are_level():
    found = placed(pour([Passage(2, [item(str(n)) for n in range(6)])], AREA))
    assert [(x, top) for _, _, x, top, _ in found] == [(x, top) for x in (10, 67) for top in (20, 30, 40)]


@pytest.mark.parametrize("seed", range(25))
def test_nothing_is_lost_overlaid_or_off_the_page(seed):
    chance = Random(seed)

    def any_slug(name):
        traits = {"keep": chance.random() < 0.6, "floats": chance.random() < 0.1}
        return item(name, chance.choice([3, 4, 20, 50]), gap=chance.choice([0, 2, 6]), **traits)

    passages = [Passage(chance.randint(1, 3), [any_slug(f"{p}.{n}") for n in range(40)]) for p in range(3)]
    found = placed(pour(passages, AREA))
    assert sorted(name for name, *_ in found) == sorted(f"{p}.{n}" for p in range(3) for n in range(40))
    feet = {}
    for _, page, x, top, bottom in found:
        assert feet.get((page, x), AREA.y) - 1e-6 <= top < bottom <= AREA.y + AREA.height + 1e-6
        feet[page, x] = bottom
