"""A page for each box, with how to make it."""

from __future__ import annotations

from collections.abc import Sequence
from math import ceil

from generator.art.branding import Branding
from generator.art.theme import INK, RenderOptions
from generator.components.part import Part
from generator.components.tuck_boxes.faces import TuckBox
from generator.components.tuck_boxes.net import CARD_THICKNESS, Net, net_for
from generator.drawing.shapes import Drawing, Group, Page, Rect, at, centred
from generator.drawing.text import Setting, TextError
from generator.layout.label_fitting import fit_labels, label_line
from generator.model.game import Game
from generator.model.wording import joined
from generator.notes import note

MARGIN, HEAD, FOOT = 7.0, 34.0, 12.0  # the head holds the instructions, and the foot the sheet's ruler


def _room(paper: tuple[float, float]) -> Rect:
    return Rect(MARGIN, HEAD, paper[0] - 2 * MARGIN, paper[1] - HEAD - FOOT)


def _turn(net: Net, room: Rect) -> int | None:
    """The angle at which the net fits the page, if it does."""
    across, down = net.bounds.width, net.bounds.height
    if across <= room.width and down <= room.height:
        return 0
    return 90 if down <= room.width and across <= room.height else None


def _shares(part: Part, room: Rect) -> list[int]:
    """How many cards go in each box. A deck too thick for one sheet is shared evenly among several."""
    card, count = part.components[0].front, sum(component.copies for component in part.components)
    if _turn(net_for(card, 1), room) is None:
        note(
            f"a tuck box for the {part.title} does not fit this --paper, and is left out", "use larger paper"
        )
        return []
    boxes = next(n for n in range(1, count + 1) if _turn(net_for(card, ceil(count / n)), room) is not None)
    return [(count + n) // boxes for n in reversed(range(boxes))]


def _page(box: TuckBox, paper: tuple[float, float]) -> Page:
    net, room, words = box.net, _room(paper), box.words
    bounds = net.bounds
    flat = Group((*box.art(), *net.lines()), at(-bounds.x, -bounds.y))
    title = joined(words["box"], box.name, by=": ")
    size = f"{net.width:.1f} × {net.height:.1f} × {net.depth:.1f} mm"
    holds = joined(
        str(box.cards), words["box-holds"], f"{CARD_THICKNESS} mm.", words["box-inside"], f"{size}.", by=" "
    )
    shapes = (
        label_line(
            12,
            17,
            box.branding.fonts.title(title),
            Setting(size=17, smallest=7, font=box.branding.fonts("display-italic"), fill=INK),
            paper[0] - 24,
        ),
        *fit_labels(
            joined(words["box-steps"], "\n", holds),
            Rect(12, 19.5, paper[0] - 24, 13),
            Setting(size=8.5, smallest=7, fill=INK),
        ),
        centred(
            Drawing(bounds.width, bounds.height, (flat,)),
            room.x + room.width / 2,
            room.y + room.height / 2,
            angle=_turn(net, room) or 0,
        ),
    )
    return Page(Drawing(*paper, shapes, title), (box.name,))


def box_pages(
    game: Game, branding: Branding, parts: Sequence[Part], paper: tuple[float, float], look: RenderOptions
) -> list[Page]:
    """A page for each box of each deck. Boxes are optional, so one that cannot be made stops nothing."""
    pages = []
    for part in (part for part in parts if part.kind.is_deck and part.components):
        card, shares = part.components[0].front, _shares(part, _room(paper))
        try:
            for number, count in enumerate(shares, 1):
                name = joined(part.title, f" {number}/{len(shares)}" if len(shares) > 1 else "")
                pages.append(_page(TuckBox(game, branding, look, net_for(card, count), name, count), paper))
        except TextError as error:
            note(f"the tuck box for the {part.title} is left out: {error.cause}", error.fix)
    return pages
