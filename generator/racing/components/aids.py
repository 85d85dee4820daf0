"""The player aids: one for each player, as small as their words allow."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from generator.art.theme import RED, STEEL
from generator.components.part import Component, Part
from generator.components.part_kinds import SHEETS
from generator.drawing.shapes import Drawing
from generator.layout.site_links import link_depth, site_link
from generator.racing.components.context import PartContext
from generator.racing.components.panels import Gallery, Panel, draw_gallery, flow
from generator.racing.components.sheet import BODY, HALF, WHOLE, Sheet
from generator.racing.game import RacingGame

QUARTER = (98.0, 130.0)
_GALLERY = 44.0
_LINK = 14.0
_ONLINE = ("quick-reference", "rules")


class AidSide(NamedTuple):
    panels: Sequence[Panel]
    gallery: Gallery | None = None  # above the panels


def player_aid_part(context: PartContext[RacingGame], *sides: AidSide) -> Part:
    sizes = (QUARTER, HALF, WHOLE) if context.edition.lean else (HALF, WHOLE)
    # The QR code goes on whichever side has room for it.
    for size, linked in product(sizes, sides if context.game.site_url else [None]):
        trial = replace(context, problems=[])
        front, *back = (_side(trial, side, size, side is linked) for side in sides)
        if not trial.problems:
            break
    context.problems.extend(trial.problems)
    aid = Component(
        id="player-aid",
        name=context.words["player-aids"],
        front=front,
        back=next(iter(back), None),
        copies=context.players,
    )
    return context.part("player-aids", SHEETS, (aid,))


def _side(
    context: PartContext[RacingGame], side: AidSide, size: tuple[float, float], is_linked: bool
) -> Drawing:
    sheet = Sheet(context, size, "player aid")
    banner, room = sheet.area.split_top(7 if context.edition.lean else 11, gap=1.5)
    link = link_depth(context.game, *_ONLINE, usual=_LINK) if is_linked else 0
    if size != QUARTER:
        room, foot = room.split_bottom(link or 3.5)
        note = replace(BODY, size=7.5, font="italic", align="start" if link else "middle")
        if link:
            foot, corner = foot.split_right(foot.width * 0.55, gap=3)
            sheet.shapes += site_link(context.game, *_ONLINE, box=corner)
        sheet.text(sheet.label("player-aid-note"), foot, note, STEEL)
    elif link:
        head, room = sheet.area.split_top(link)
        banner, _ = banner.split_right(link, gap=0.5)
        sheet.shapes += site_link(context.game, *_ONLINE, box=head, heading=banner.height)
    sheet.banner(banner, sheet.label("player-aid"), RED)
    if side.gallery:
        top, room = room.split_top(_GALLERY, gap=1)
        draw_gallery(sheet, side.gallery, top)
    flow(sheet, side.panels, room, columns=1 if size == QUARTER else min(2, len(side.panels)))
    return sheet.drawing(f"{context.game.title}: player aid")
