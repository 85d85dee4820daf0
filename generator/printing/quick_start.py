"""A lean kit's first pages: how to make the kit, and then the rules of a game."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from generator.art.theme import INK, PAPER, RED, STEEL, YELLOW
from generator.drawing.box import Box
from generator.drawing.shapes import Drawing, Page, Rect, Shape, Style, Use, at, centred
from generator.drawing.text import Run, Setting, fit
from generator.layout.label_fitting import fit_labels
from generator.layout.site_links import link_depth, site_link
from generator.loading.fixed_words import edition_of
from generator.model.wording import joined
from generator.printing.cutter import CUTS
from generator.printing.footer import footer
from generator.printing.instructions import PageRange, facts, feeding_blanks, page_ranges
from generator.printing.kit_plan import KitPlan, KitSection
from generator.printing.lettering import Step, step
from generator.rulebook.quick_start import set_quick_start

_SIDE, _TOP, _BOTTOM = 11.0, 10.0, 13.0  # the margins
_HEAD = 52.0
_LINK = 18.0
_ONLINE = ("how-to-play", "rules")
_STEP = Setting(size=9.5, smallest=7, fill=INK, leading=1.35)


def quick_start_pages(
    kit: KitPlan, rules: Sequence[Sequence[Shape]], rest: Sequence[KitSection]
) -> list[Page]:
    """`rules` is each page's text, and `rest` what follows in the kit."""
    paper, title = kit.printer.size, kit.words["quick-start"]
    sheets = ceil(len(rules) / 2) if kit.printer.duplex else len(rules)
    ranges = page_ranges(kit, rest, 1 + (2 * sheets if kit.printer.duplex else sheets))
    head = tuple(_head(kit, ranges, sheets + sum(section.printed.sheets for section in rest)))
    foot = footer(kit.words, paper, f"{kit.game.title} · {title}", edition_of(kit.game))
    return [
        Page(Drawing(*paper, (*(() if n else head), *shapes, *foot), title), () if n else (title,))
        for n, shapes in enumerate(rules)
    ]


def quick_start_rules(kit: KitPlan) -> list[list[Shape]]:
    return set_quick_start(kit.book_material(Rect(*_area(kit))), _HEAD + 3)


def _area(kit: KitPlan) -> Box:
    width, height = kit.printer.size
    return Box(_SIDE, _TOP, width - 2 * _SIDE, height - _TOP - _BOTTOM)


def _head(kit: KitPlan, ranges: Sequence[PageRange], sheets: int) -> Iterator[Shape]:
    branding, low_ink = kit.branding, kit.look.low_ink
    picture, words = _area(kit)._replace(height=_HEAD).split_left(62, gap=5)
    yield Use(branding.poster(picture.width, picture.height, low_ink), at(picture.x, picture.y))
    lockup = branding.lockup(kit.game.title, *((INK, RED) if low_ink else (PAPER, YELLOW)))
    yield centred(lockup, picture.middle[0], picture.y + 10, 36)
    if depth := link_depth(kit.game, *_ONLINE, usual=_LINK):
        _, link = picture.split_bottom(depth)
        yield Rect(*link, Style(PAPER))
        yield from site_link(kit.game, *_ONLINE, box=link._replace(x=link.x + 1, width=link.width - 1))
    yield Rect(*picture, Style(stroke=INK, width=0.3))
    title, words = words.split_top(8, gap=1.5)
    name, about = title.split_left(46)
    setting = Setting(
        size=22, smallest=9, font=branding.fonts("display-italic"), fill=INK, valign="middle", leading=1
    )
    yield from fit_labels(branding.fonts.title(kit.words["quick-start"]), Rect(*name), setting)
    setting = replace(setting, size=10.5, smallest=7, font="condensed", fill=branding.accent, align="end")
    yield from fit_labels(joined(*facts(kit, sheets), by=" · "), Rect(*about), setting)
    words, credit = words.split_bottom(8.5)
    steps = [
        (Run(f"{n}. {lead} ", "bold"), Run(joined(rest, "\n")))
        for n, (lead, rest) in enumerate(_steps(kit, ranges), 1)
    ]
    yield from fit_labels([run for each in steps for run in each], Rect(*words), _STEP)
    setting = replace(_STEP, size=7, fill=STEEL, valign="bottom", leading=1.1)
    yield from fit(" ".join(kit.game.credit.split()), Rect(*credit), setting).shapes


def _steps(kit: KitPlan, ranges: Sequence[PageRange]) -> Iterator[Step]:
    pieces = ranges[:-1] if kit.board else ranges
    on_card = PageRange(pieces[0].section, pieces[0].first, pieces[-1].last)
    if feeding := feeding_blanks(ranges):
        yield step(kit.words, "lean-separate", pages=on_card, **feeding)
    else:
        yield step(kit.words, "lean-duplex" if kit.printer.duplex else "lean-print", pages=on_card)
    if kit.printer.cutter:
        yield step(kit.words, "lean-cutter", folder=f"kit{CUTS}")
    else:
        yield step(kit.words, "lean-cut-backs" if kit.has_card_backs else "lean-cut")
    if not kit.printer.two_sided:
        yield step(kit.words, "lean-fold")
    if kit.edition.stand_ups:
        yield step(kit.words, "stand-ups")
    yield from (step(kit.words, key, pages=ranges[-1]) for key in kit.last_lean_steps())
