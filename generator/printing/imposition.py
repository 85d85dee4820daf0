"""Parts laid out on pages, with their backs behind them."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from generator.art.theme import BLEED, INK
from generator.components.part import Component, Part
from generator.drawing.cut_outs import cut_out, outline_of
from generator.drawing.shapes import (
    Circle,
    Drawing,
    Group,
    Matrix,
    Page,
    Path,
    Polyline,
    Rect,
    Shape,
    Style,
    Use,
    at,
)
from generator.loading.fixed_words import FixedWords
from generator.model.problems import input_error
from generator.model.wording import joined
from generator.notes import note
from generator.printing.flats import flat_parts
from generator.printing.footer import FOOTER, Edge, footer
from generator.printing.large_sheets import is_tiled, large_sheet_pages
from generator.printing.marks import CORNER_ARM, bleed_boxes, cut_line, cut_marks
from generator.printing.options import UNPRINTED_EDGE, Printer
from generator.printing.placement import (
    MARK_ROOM,
    Batch,
    Block,
    PlacedSheet,
    PrintArea,
    capacity,
    frames,
    free_bleed,
    mirrored,
    place,
)

_ENGLISH = FixedWords("kit")
_SHAPED_BLEED = 1.5
_FOLD_LINE = Style(stroke=INK, width=0.2, dash=(3, 1.5))


@dataclass(frozen=True)
class Printed:
    pages: list[Page]
    two_sided: bool = False  # the pages go in pairs, each pair on one sheet
    folded: bool = False

    @property
    def sheets(self) -> int:
        return (len(self.pages) + 1) // 2 if self.two_sided else len(self.pages)


class PieceCopy(NamedTuple):
    part: Part
    component: Component


def flip_note(printer: Printer, words: FixedWords = _ENGLISH) -> str:
    return words[printer.backs if printer.two_sided else "either-edge"]


def in_feeding_order(pages: Sequence[Page], printer: Printer) -> list[Page]:
    """For feeding by hand, all the fronts come first, and then the backs in the same order."""
    return sorted(pages, key=lambda page: page.is_back) if printer.backs == "separate" else list(pages)


def has_backs(part: Part, printer: Printer) -> bool:
    """Whether the part is printed with backs behind its fronts."""
    if printer.backs == "none" or part.kind.is_assembled or (printer.backs == "fold" and part.kind.is_sheet):
        return False
    return any(component.back for component in part.components) and not is_tiled(part, printer)


def impose(
    parts: Sequence[Part],
    printer: Printer,
    owner: str = "",
    words: FixedWords = _ENGLISH,
    *,
    level: bool = False,
    lean: bool = False,
) -> Printed:
    """The parts one after another, sharing sheets. `owner` starts each sheet's caption.

    Those that are tiled come last, and with `lean` have no map.
    """
    parts = [flat for part in parts for flat in flat_parts(part, words)]
    backed = any(has_backs(part, printer) for part in parts)
    folded = backed and printer.backs == "fold"
    if folded and printer.cutter:
        cause = "--cutter cannot find its marks on a sheet that --backs fold has folded in half"
        raise input_error(cause, "use --backs separate, or --backs none")
    large = [part for part in parts if is_tiled(part, printer)]
    runs = _runs([part for part in parts if part not in large], backed)
    ways: dict[Printer, list[list[PieceCopy]]] = {}
    for run in runs:
        ways.setdefault(_printer_for(run[0], printer), []).append(run)
    sheets: list[tuple[_Painter, PlacedSheet]] = []
    for way, own in ways.items():
        choices, painter = _areas(way, folded=folded), _Painter(own, way, words)
        placed = place([_batch(run, way, choices) for run in own], choices, level=level)
        sheets += [(painter, sheet) for sheet in placed]
    pages = []
    for number, (painter, sheet) in enumerate(sheets, 1):
        title = ", ".join(painter.titles(sheet))
        caption = f"{owner} · {title}" if owner else title
        count = words("sheet-of", number=number, total=len(sheets))
        if folded:
            pages.append(painter.folded(sheet, caption, count))
        elif backed:
            pages += painter.both_sides(sheet, caption, count)
        else:
            pages.append(painter.one_side(sheet, caption, count))
    for page in (page for part in large for page in large_sheet_pages(part, printer, words, lean=lean)):
        blank = Page(Drawing(page.drawing.width, page.drawing.height, ()), is_back=True)
        pages += [page, blank] if backed and not folded else [page]
    return Printed(pages, backed and not folded, folded)


def _areas(printer: Printer, *, folded: bool = False) -> list[PrintArea]:
    if not printer.cutter:
        return frames(printer.size, folded=folded)
    from generator.printing.cutter import safe_areas  # late, here and below: few people have a cutter

    pages = printer.size, printer.size[::-1]
    return [PrintArea(page, "bottom", area) for page in pages for area in safe_areas(page)]


def _printer_for(piece: PieceCopy, printer: Printer) -> Printer:
    """A mat that needs the room of the cutter's marks does not stop the rest of a kit."""
    if not (printer.cutter and piece.part.kind.is_sheet):
        return printer
    front = piece.component.front
    if capacity(Batch((front.width, front.height), 1, _bleed(piece.part, printer, 0)), _areas(printer)):
        return printer
    note(
        f"{piece.part.title} would cover the marks of --cutter",
        "cut those sheets by hand, or use larger paper",
    )
    return replace(printer, cutter=None)


def _runs(parts: Sequence[Part], backed: bool) -> list[list[PieceCopy]]:
    """A piece for each copy. Those of one kind and size lie in one grid, whichever parts they are of."""
    runs: dict[object, list[PieceCopy]] = {}
    for part in parts:
        for component in part.components:
            sides = [_points_up(component) if component.outline.form == "hexagon" else component]
            if component.back and part.kind.is_sheet and not backed:  # it has something to say
                sides.append(replace(sides[0], front=sides[0].back or component.back))
            run = runs.setdefault((part.kind, sides[0].outline), [])
            run += [PieceCopy(part, side) for side in sides] * component.copies
    return [run for run in runs.values() if run]


def _points_up(hexagon: Component) -> Component:
    """Hexes nest in rows, so one with a flat top is turned. Its back turns the other way, to stay upright."""
    if hexagon.front.width < hexagon.front.height:
        return hexagon
    return replace(
        hexagon, front=_on_end(hexagon.front, 90), back=hexagon.back and _on_end(hexagon.back, -90)
    )


@lru_cache(maxsize=256)
def _on_end(side: Drawing, angle: int) -> Drawing:
    return cut_out(_turned(side, angle), replace(outline_of(side), width=side.height, height=side.width))


def _batch(run: Sequence[PieceCopy], printer: Printer, choices: list[PrintArea]) -> Batch:
    part, first = run[0]
    size = (first.front.width, first.front.height)
    batch = Batch(size, len(run), _bleed(part, printer, free_bleed(size, choices)))
    nested = replace(batch, nests=first.outline.form == "hexagon")
    batch = max(nested, batch, key=lambda each: capacity(each, choices))
    if capacity(batch, choices):
        return batch
    cause = f"{part.title} ({size[0]:g} x {size[1]:g} mm) cannot fit --paper {printer.paper}"
    if capacity(replace(batch, bleed=0), choices):
        raise input_error(f"{cause} with --bleed {batch.bleed:g}", "use less bleed, or larger paper")
    if capacity(replace(batch, bleed=0), frames(printer.size, folded=False)):
        if printer.cutter:
            raise input_error(f"{cause} between the marks of --cutter", "cut by hand, or use larger paper")
        raise input_error(f"{cause} with --backs fold", "print two-sided, or use larger paper")
    raise input_error(cause, "use larger paper, or a smaller layout")


def _is_cut_straight(part: Part) -> bool:
    """Cards with rounded corners are parted as any others are, and their corners trimmed after."""
    outline = part.components[0].outline
    return outline.is_plain or (part.kind.is_deck and outline.form == "rectangle")


def _bleed(part: Part, printer: Printer, free: float) -> float:
    if printer.cutter or not _is_cut_straight(part):
        usual = MARK_ROOM if part.kind.is_sheet else _SHAPED_BLEED  # no cut is shared, so each needs its own
        usual = max(usual, free) if printer.cutter and part.kind.is_deck else usual
        return usual if printer.bleed is None else printer.bleed
    if part.kind.is_sheet:
        return 0  # They are white at the edge.
    if printer.bleed is not None:
        return printer.bleed
    # Counters touch, so that one cut parts two of them: there are hundreds.
    return free if part.kind.is_deck else 0


@dataclass(frozen=True)
class _Painter:
    runs: Sequence[Sequence[PieceCopy]]
    printer: Printer
    words: FixedWords
    _begun: set[str] = field(default_factory=set)  # the parts that have a bookmark

    def titles(self, sheet: PlacedSheet) -> list[str]:
        return list(
            dict.fromkeys(piece.part.title for block in sheet.blocks for piece in self._pieces(block))
        )

    def one_side(self, sheet: PlacedSheet, caption: str, count: str) -> Page:
        frame, note = sheet.frame, f"{self.words['foot-one-side']} · {count}"
        if self.printer.cutter:
            return self._for_cutter(sheet, caption, note, count)
        strip = footer(self.words, frame.page, caption, note, frame.footer)
        return self._page(sheet, Drawing(*frame.page, (*self._fronts(sheet), *strip)))

    def folded(self, sheet: PlacedSheet, caption: str, count: str) -> Page:
        width, height = page = sheet.frame.page
        crease = Polyline(
            ((width / 2, UNPRINTED_EDGE), (width / 2, height - UNPRINTED_EDGE - FOOTER)), _FOLD_LINE
        )
        strip = footer(self.words, page, caption, joined(self.words["foot-folded"], count, by=" · "))
        return self._page(sheet, Drawing(*page, (*self._fronts(sheet), *self._backs(sheet), crease, *strip)))

    def both_sides(self, sheet: PlacedSheet, caption: str, count: str) -> tuple[Page, Page]:
        how = self.words("foot-two-sides", sides=flip_note(self.printer, self.words))
        frame, note = sheet.frame, joined(how, count, by=" · ")
        backs = tuple(self._backs(sheet))
        if self.printer.cutter:
            back = _upright(Drawing(*frame.page, backs), -90)
            strip = footer(self.words, self.printer.size, caption, note) if backs else ()
            back = replace(back, shapes=(*back.shapes, *strip))
            return self._for_cutter(sheet, caption, note, count), self._back_page(back, sheet)
        opposite: Edge = "right" if frame.footer == "left" else frame.footer
        front = Drawing(
            *frame.page, (*self._fronts(sheet), *footer(self.words, frame.page, caption, note, frame.footer))
        )
        back = Drawing(
            *frame.page, backs and (*backs, *footer(self.words, frame.page, caption, note, opposite))
        )
        if any(self.printer.back_offset) or self.printer.backs == "separate":
            # The offset is measured on upright paper, and drivers differ in which way they turn a wide page.
            front, back = _upright(front, 90), _upright(back, -90)
        return self._page(sheet, front), self._back_page(back, sheet)

    def _back_page(self, back: Drawing, sheet: PlacedSheet) -> Page:
        if (back.width > back.height) != (self.printer.backs == "short-edge"):
            back = _turned(back, 180)
        return Page(self._offset(back, sheet), is_back=True)

    def _for_cutter(self, sheet: PlacedSheet, caption: str, note: str, count: str) -> Page:
        """Always upright, which is how the machine takes a sheet."""
        from generator.printing import cutter

        paper, page = self.printer.size, sheet.frame.page
        fronts = _upright(Drawing(*page, tuple(self._fronts(sheet))), 90)
        strip = footer(self.words, paper, caption, note, start=cutter.FOOTER_START)

        def to(slot: Rect) -> Matrix:
            return at(slot.x, slot.y) if page == paper else at(paper[0] - slot.y, slot.x, angle=90)

        placed = (each for block in sheet.blocks for each in self._placed(block, sheet.frame))
        lines = [line for piece, slot, _ in placed for line in cutter.lines_of(piece.front, to(slot))]
        name = f"{self.titles(sheet)[0][:40]}, {count}"
        return cutter.marked(self._page(sheet, Drawing(*paper, (*fronts.shapes, *strip))), lines, name)

    def _page(self, sheet: PlacedSheet, drawing: Drawing) -> Page:
        starting = ", ".join(title for title in self.titles(sheet) if title not in self._begun)
        self._begun.update(self.titles(sheet))
        return Page(drawing, (starting,) if starting else ())

    def _offset(self, back: Drawing, sheet: PlacedSheet) -> Drawing:
        right, down = self.printer.back_offset
        if not (right or down):
            return back
        across, along = _margins(sheet)[:: 1 if (back.width, back.height) == sheet.frame.page else -1]
        if abs(right) > across or abs(down) > along:
            raise input_error(
                f"--back-offset {right:g},{down:g} moves backs off --paper {self.printer.paper}",
                f"there is room for {across:.1f},{along:.1f}: use larger paper, or --backs fold",
            )
        return Drawing(back.width, back.height, (Group(back.shapes, at(right, down)),))

    def _pieces(self, block: Block) -> Sequence[PieceCopy]:
        return self.runs[block.batch][block.first : block.first + block.pieces.count]

    def _placed(self, block: Block, frame: PrintArea) -> Iterator[tuple[Component, Rect, Rect]]:
        own = (piece.component for piece in self._pieces(block))
        return zip(own, block.slots(), bleed_boxes(block, frame.area), strict=True)

    def _fronts(self, sheet: PlacedSheet) -> Iterator[Shape]:
        for block in sheet.blocks:
            is_straight = _is_cut_straight(self._pieces(block)[0].part)
            bleed, outline = block.pieces.bleed, self._pieces(block)[0].component.outline
            for piece, slot, box in self._placed(block, sheet.frame):
                yield Group(
                    (Use(piece.front),), at(slot.x, slot.y), _printed(piece.front, box, bleed, is_straight)
                )
            if self.printer.cutter:  # a printed line would show wherever the blade missed it
                continue
            if not outline.is_plain:
                yield from (Use(cut_line(outline, bleed), at(slot.x, slot.y)) for slot in block.slots())
            if not is_straight:
                continue
            first, last = block is sheet.blocks[0], block is sheet.blocks[-1]
            arm = CORNER_ARM if self._pieces(block)[0].part.kind.has_corner_marks else 0
            yield Use(cut_marks(replace(block, batch=0, first=0), sheet.frame, arm, first=first, last=last))

    def _backs(self, sheet: PlacedSheet) -> Iterator[Shape]:
        """Slot by slot, so that a part-filled sheet or a mixed deck has each back behind its own front."""
        for block in sheet.blocks:
            is_straight = _is_cut_straight(self._pieces(block)[0].part)
            for piece, slot, box in self._placed(block, sheet.frame):
                if piece.back:
                    behind = mirrored(slot, sheet.frame.page)
                    printed = _printed(
                        piece.back, mirrored(box, block.pieces.size), block.pieces.bleed, is_straight
                    )
                    yield Group((Use(piece.back),), at(behind.x, behind.y), printed)


def _printed(side: Drawing, box: Rect, bleed: float, is_straight: bool) -> Rect | Circle | Path:
    """How much of its art is printed: a shaped piece's bleed follows its edge."""
    return box if is_straight else outline_of(side).shape(grown=min(bleed, BLEED))


def _margins(sheet: PlacedSheet) -> tuple[float, float]:
    """The least paper outside the outer cuts, across and down."""
    width, height = sheet.frame.page
    across = min(min(block.x, width - block.x - block.width) for block in sheet.blocks)
    return across, min(min(block.y, height - block.y - block.height) for block in sheet.blocks)


def _upright(drawing: Drawing, angle: int) -> Drawing:
    return _turned(drawing, angle) if drawing.width > drawing.height else drawing


def _turned(drawing: Drawing, angle: int) -> Drawing:
    width, height = drawing.width, drawing.height
    if angle == 180:
        return Drawing(width, height, (Group(drawing.shapes, (-1, 0, 0, -1, width, height)),))
    matrix = (0, 1, -1, 0, height, 0) if angle == 90 else (0, -1, 1, 0, 0, width)
    return Drawing(height, width, (Group(drawing.shapes, matrix),))
