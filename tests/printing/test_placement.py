import random
from itertools import combinations

import pytest

from generator.art.theme import CARD_SIZES
from generator.printing.options import PAPERS, UNPRINTED_EDGE
from generator.printing.placement import Batch, capacity, frames, free_bleed, place


@pytest.mark.parametrize(
    ("paper", "size", "bleed", "folded", "cards"),
    [
        ("a4", "poker", 0, False, 9),
        ("letter", "poker", 0, False, 9),
        ("legal", "poker", 0, False, 10),
        ("a3", "poker", 0, False, 18),
        ("a4", "poker", 3, False, 8),
        ("letter", "poker", 3, False, 6),
        ("a4", "mini", 0, False, 18),
        ("a4", "poker", 0, True, 4),
        ("letter", "poker", 0, True, 4),
    ],
)
def test_cards_to_a_sheet(paper, size, bleed, folded, cards):
    assert capacity(Batch(CARD_SIZES[size], 1, bleed), frames(PAPERS[paper], folded=folded)) == cards


@pytest.mark.parametrize(("paper", "bleed"), [("a4", 1.5), ("letter", 0), ("legal", 2.5)])
def test_the_bleed_that_costs_no_card(paper, bleed):
    assert free_bleed(CARD_SIZES["poker"], frames(PAPERS[paper], folded=False)) == bleed


def test_a_part_filled_sheet_is_cut_where_a_full_one_is():
    full, last = place([Batch(CARD_SIZES["poker"], 13)], frames(PAPERS["a4"], folded=False))
    assert list(last.blocks[0].slots()) == list(full.blocks[0].slots())[:4]


def test_levelling_shares_out_the_last_two_sheets():
    sheets = place([Batch(CARD_SIZES["poker"], 84)], frames(PAPERS["letter"], folded=False), level=True)
    assert [sheet.blocks[0].pieces.count for sheet in sheets] == [9] * 8 + [6, 6]


def test_small_pieces_fill_what_large_ones_leave():
    batches = [Batch((15, 15), 70), Batch((190, 200), 2)]
    assert len(place(batches, frames(PAPERS["letter"], folded=False))) == 2


def test_small_batches_share_a_sheet():
    batches = [Batch((24, 12), 20), Batch((16, 16), 30), Batch((20, 20), 5)]
    assert len(place(batches, frames(PAPERS["a4"], folded=False))) == 1


def test_batches_that_need_the_paper_different_ways_round():
    tall, wide = place([Batch((190, 255), 1), Batch((255, 190), 1)], frames(PAPERS["a4"], folded=False))
    assert (tall.frame.page, wide.frame.page) == ((210, 297), (297, 210))
    assert (tall.blocks[0].batch, wide.blocks[0].batch) == (0, 1)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(60))
def test_every_piece_has_its_own_place_in_the_printed_area(seed):
    chance = random.Random(seed)
    folded = chance.random() < 0.3
    batches = [
        Batch(
            (chance.uniform(15, 90), chance.uniform(15, 90)), chance.randint(1, 40), chance.choice([0, 1, 3])
        )
        for _ in range(chance.randint(1, 4))
    ]
    sheets = place(batches, frames(chance.choice(list(PAPERS.values())), folded=folded), level=seed % 2)

    placed = [(b.batch, b.first + n) for sheet in sheets for b in sheet.blocks for n in range(b.pieces.count)]
    assert sorted(placed) == [(number, n) for number, batch in enumerate(batches) for n in range(batch.count)]
    for sheet in sheets:
        width, height = sheet.frame.page
        boxes = [
            (slot.x - bleed, slot.y - bleed, slot.x + slot.width + bleed, slot.y + slot.height + bleed)
            for block in sheet.blocks
            for bleed in [block.pieces.bleed - 1e-4]
            for slot in block.slots()
        ]
        for left, top, right, bottom in boxes:
            assert min(left, top, width - right, height - bottom) >= UNPRINTED_EDGE
            assert not folded or right < width / 2
        for a, b in combinations(boxes, 2):
            assert a[2] < b[0] or b[2] < a[0] or a[3] < b[1] or b[3] < a[1]
