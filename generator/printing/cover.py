"""The kit's first page: what to print on what, and how to put it together."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil

from generator.art.theme import CREAM, INK, MIST, PAPER, RED, STEEL, YELLOW
from generator.drawing.box import Box
from generator.drawing.cut_outs import outline_of
from generator.drawing.outlines import outlined
from generator.drawing.shapes import Drawing, Group, Polyline, Rect, Shape, Style, Use, at, centred
from generator.drawing.text import Run, Setting, Words, clean, fit
from generator.drawing.text import width as text_width
from generator.layout.label_fitting import fit_labels, label_line
from generator.layout.site_links import link_depth, site_link
from generator.loading.fixed_words import edition_of
from generator.model.wording import joined
from generator.printing.cutter import CUTS
from generator.printing.footer import footer
from generator.printing.imposition import Printed, flip_note
from generator.printing.instructions import PageRange, facts, feeding_blanks
from generator.printing.large_sheets import is_tiled
from generator.printing.lettering import HEADING, MARGIN, Step, heading, step, steps
from generator.printing.sections import Kit

_ROW = 9.0
_FACTS = 9.0
_STEP = 17.0  # the depth of a row of steps
_CREDIT = 11.0
_LINK = 21.0
_GAP = 6.0
_MOST_GROWTH = 10.0  # of a column
_TALLEST_PICTURE = 0.95  # of its width
_CELL = Setting(size=8.5, smallest=7, fill=INK, valign="middle", leading=1.1)
_COLUMNS = (  # the heading's key, where it starts as a share of the width, and its type
    ("pages", 0.012, replace(_CELL, font="display", size=10.5)),
    ("what", 0.095, replace(_CELL, size=9.5)),
    ("sheets", 0.50, _CELL),
    ("sides", 0.565, _CELL),
    ("stock", 0.67, _CELL),
)
_HEAD = Setting(size=7.5, smallest=7, font="condensed", fill=STEEL, tracking=0.2)


def cover(kit: Kit, entries: Sequence[PageRange]) -> Drawing:
    paper, words = kit.printer.size, kit.words
    width, bottom = paper[0] - 2 * MARGIN, paper[1] - MARGIN
    table_height = _ROW * len(entries) + 5
    instructions = _instructions(kit, entries)
    steps_height = _STEP * ceil(len(instructions) / 2)
    link = link_depth(kit.game, usual=_LINK)
    foot = max(_CREDIT, link + 0.5)
    below = _FACTS + 2 * (_GAP + HEADING) + table_height + steps_height + foot + 2
    picture = Rect(MARGIN, MARGIN, width, min(bottom - MARGIN - below, width * _TALLEST_PICTURE))
    table_top = picture.y + picture.height + _FACTS + _GAP + HEADING
    steps_top = table_top + table_height + _GAP + HEADING
    shapes = (
        *_picture(kit, picture),
        *_facts(kit, entries, Rect(MARGIN, picture.y + picture.height, width, _FACTS)),
        *heading(MARGIN, table_top - HEADING + 1.5, words["what-to-print"], width, kit.branding),
        *_table(kit, entries, Rect(MARGIN, table_top, width, table_height)),
        *heading(MARGIN, steps_top - HEADING, words["put-together"], width, kit.branding),
        *steps(instructions, Rect(MARGIN, steps_top, width, steps_height), 2, kit.branding),
        *_credit(kit, Rect(MARGIN, bottom - foot, width, foot)),
        *footer(words, paper, kit.game.titled, words["foot-cover"]),
    )
    return Drawing(*paper, shapes, f"{kit.game.title}: what to print")


def _picture(kit: Kit, box: Rect) -> Iterator[Shape]:
    low_ink, branding = kit.look.low_ink, kit.branding
    yield Use(branding.poster(box.width, box.height, low_ink), at(box.x, box.y))
    lockup = branding.lockup(kit.game.title, *((INK, RED) if low_ink else (PAPER, YELLOW)))
    scale = min(box.height * 0.27, box.width * 0.18) / lockup.height
    yield Use(lockup, at(box.x + 8, box.y + box.height * 0.05, scale))
    yield Group(tuple(_hand(kit, box)), clip=box)


def _hand(kit: Kit, box: Rect) -> Iterator[Shape]:
    """Some of the kit's own cards, fanned in the corner. They are a picture, with no small print to find."""
    decks = [part.components for part in kit.parts if part.kind.is_deck]
    if not decks:
        return
    last = decks[-1][0]
    cards = [last.back or last.front, last.front, decks[0][len(decks[0]) * 2 // 3].front]
    height = min(box.height * 0.4, box.width * 0.24)
    for turn, card in enumerate(cards, -1):
        outline = outline_of(card)
        outline = replace(outline, radius=card.width / 20) if outline.is_plain else outline
        cut = outline.shape(Style(stroke=INK, width=0.4))
        shown = Drawing(
            card.width,
            card.height,
            (Group((replace(cut, style=Style(PAPER)), Use(outlined(card))), clip=cut), cut),
        )
        x, y = box.x + box.width - height * (1.12 - 0.48 * turn), box.y + height * (0.65 + 0.04 * abs(turn))
        yield centred(shown, x, y, height * card.width / max(card.height, card.width / 0.8), 12 * turn)


def _facts(kit: Kit, entries: Sequence[PageRange], box: Rect) -> Iterator[Shape]:
    game, low_ink = kit.game, kit.look.low_ink
    yield Rect(box.x, box.y, box.width, box.height, Style(stroke=INK) if low_ink else Style(INK))
    sheets = 1 + sum(entry.section.printed.sheets for entry in entries)
    text = joined(edition_of(game), *facts(kit, sheets), by="   ·   ")
    setting = Setting(
        size=11,
        smallest=7,
        font=kit.branding.fonts("condensed"),
        fill=INK if low_ink else PAPER,
        align="middle",
    )
    yield label_line(box.x + box.width / 2, box.y + 5.8, text, setting, box.width - 8)


def _edges(kit: Kit, box: Rect) -> list[tuple[float, float]]:
    """A narrow column with a long heading takes room from the widest."""
    lefts = [box.x + share * box.width for share in (*(share for _, share, _ in _COLUMNS), 1)]
    for column, moved, way in ((0, [1], 1), (3, [2, 3], -1), (2, [2], -1)):
        head = clean(kit.words[f"column-{_COLUMNS[column][0]}"]).upper()
        lack = (
            text_width(head, _HEAD.font, _HEAD.size, _HEAD.tracking)
            + 1.5
            - (lefts[column + 1] - lefts[column])
        )
        for edge in moved if lack > 0 else ():
            lefts[edge] += way * min(lack, _MOST_GROWTH)
    return list(pairwise(lefts))


def _table(kit: Kit, entries: Sequence[PageRange], box: Rect) -> Iterator[Shape]:
    edges, fonts = _edges(kit, box), kit.branding.fonts
    for (key, _, _), (left, right) in zip(_COLUMNS, edges, strict=True):
        yield label_line(left, box.y + 3.4, kit.words[f"column-{key}"].upper(), _HEAD, right - left - 0.6)
    for number, entry in enumerate(entries):
        top = box.y + 5 + number * _ROW
        if number % 2 == 0 and not kit.look.low_ink:
            yield Rect(box.x, top, box.width, _ROW, Style(CREAM))
        yield _rule(box, top, INK if number == 0 else MIST)
        for text, (left, right), (_, _, setting) in zip(_cells(kit, entry), edges, _COLUMNS, strict=True):
            yield from fit_labels(
                fonts.words(text), Rect(left, top, right - left - 2, _ROW), fonts.setting(setting)
            )
    yield _rule(box, box.y + box.height, INK)


def _cells(kit: Kit, entry: PageRange) -> tuple[Words, ...]:
    section = entry.section
    sizes = section.detail.replace(" × ", "\xa0×\xa0").replace(" mm", "\xa0mm")
    what = (Run(section.title, "condensed"), Run(f" {sizes}", "text", STEEL))
    return (
        str(entry).replace("+ ", "+\xa0"),
        what,
        str(section.printed.sheets),
        kit.words[_sides(section.printed)],
        section.stock,
    )


def _rule(box: Rect, y: float, colour: str) -> Polyline:
    return Polyline(((box.x, y), (box.x + box.width, y)), Style(stroke=colour, width=0.25))


def _sides(printed: Printed) -> str:
    return "two-sided" if printed.two_sided else "folded" if printed.folded else "one-sided"


def _instructions(kit: Kit, entries: Sequence[PageRange]) -> list[Step]:
    printer, words, feeding = kit.printer, kit.words, feeding_blanks(entries)
    is_plain = all(part.components[0].outline.is_plain for part in kit.parts)
    no_backs = "step-fold" if kit.edition.lean else "step-no-backs"  # it folds the backs that it keeps
    keys = [
        "step-duplex" if printer.duplex else "step-separate" if feeding else "step-print",
        {"fold": "step-fold", "none": no_backs}.get(printer.backs, "step-backs"),
        "step-cutter" if printer.cutter else "step-cut" if is_plain else "step-cut-shapes",
        *dict.fromkeys(part.kind.step for part in kit.parts if part.kind.step),
        *(["step-tape"] if any(is_tiled(part, printer) for part in kit.parts) else []),
        *(["stand-ups"] if kit.edition.stand_ups else []),
        *kit.last_steps(),
    ]
    blanks = {
        "sides": flip_note(printer, words),
        "command": "pitboard\xa0calibrate",
        "option": "--no-card-backs",
        "folder": f"kit{CUTS}",
        **feeding,
    }
    return [step(words, key, **blanks) for key in keys]


def _credit(kit: Kit, box: Rect) -> Iterator[Shape]:
    yield _rule(box, box.y, MIST)
    setting = Setting(size=7.5, smallest=7, font=kit.branding.fonts("text"), fill=STEEL, valign="middle")
    if kit.game.site_url:
        rest, link = Box(box.x, box.y + 0.5, box.width, box.height - 0.5).split_right(box.width * 0.46, gap=3)
        yield from site_link(kit.game, box=link)
        yield from fit(kit.game.credit, Rect(*rest), setting).shapes
        return
    yield from fit(
        kit.game.credit, Rect(box.x, box.y + 0.5, box.width - 36, box.height - 0.5), setting
    ).shapes
    yield kit.branding.credit(INK, box.x + box.width - 15, box.y + box.height / 2, 30)
