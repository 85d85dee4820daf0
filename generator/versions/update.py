"""update.pdf: what to take out of an older printing, and the pieces to put in."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from generator.components.own_parts import in_type_of
from generator.components.part import Part
from generator.drawing.shapes import Drawing, Page, Rect
from generator.layout.label_fitting import gathering_long_labels
from generator.layout.text_errors import located_errors
from generator.model.versions import INTRODUCTION
from generator.model.wording import joined
from generator.printing.cutter import CUTS
from generator.printing.footer import footer
from generator.printing.imposition import Printed, flip_note
from generator.printing.instructions import feeding_blanks, page_ranges
from generator.printing.kit import pages_of
from generator.printing.kit_plan import KitSection
from generator.printing.lettering import step
from generator.printing.sections import Kit
from generator.rulebook.flow import FlowItem, Passage, keep_with_next, pour
from generator.rulebook.prose import prose
from generator.rulebook.style import TITLE, Book
from generator.rulebook.tables import Column, table
from generator.versions.comparing import Changes, PieceChange, RuleChange

UPDATE = "update.pdf"
_MARGIN = 16.0
_LONGEST_NAME = 90  # characters


def update_pdf(kit: Kit, changes: Changes) -> bytes:
    return kit.pdf(*update_pages(kit, changes))


@gathering_long_labels()
def update_pages(kit: Kit, changes: Changes) -> tuple[str, list[Page]]:
    """With their title."""
    kit.full_page("an update's first page")
    parts = [part for each in kit.parts if (part := _to_print(each, changes)).components]
    sections = kit.on_sheets(parts)
    sections += [kit.board_section(kit.board)] if kit.board in changes.boards else []
    with located_errors("the update's first page"), in_type_of(kit.game):
        # How many pages the notice takes does not depend on the page numbers in it.
        length = len(pages_of(kit, [_notice(kit, changes, parts, sections, 0)]))
        notice = _notice(kit, changes, parts, sections, length)
    return notice.title, pages_of(kit, [notice, *sections])


def _to_print(part: Part, changes: Changes) -> Part:
    """A kit for fewer players gets its share of the extra copies."""
    if part.faces:
        _, dice = changes.dice().get(part.id, (0, 0))
        copies = ceil(dice * part.copies / changes.new.parts[part.id].dice)
        return replace(part, copies=copies, components=part.components if dice else ())
    wanted = {each.key: each for each in changes.pieces if each.part == part.id and each.to_print}
    components = (
        replace(each, copies=ceil(each.copies * change.to_print / change.piece.copies))
        for each in part.components
        if (change := wanted.get(each.key))
    )
    return replace(part, components=tuple(components))


def _notice(
    kit: Kit, changes: Changes, parts: Sequence[Part], sections: Sequence[KitSection], length: int
) -> KitSection:
    words, paper = kit.words, kit.printer.size
    book = kit.book_material(Rect(_MARGIN, _MARGIN, paper[0] - 2 * _MARGIN, paper[1] - 2 * _MARGIN - 4)).book
    title = words("update-from", version=changes.old.version)
    ranges = page_ranges(kit, sections, length + 1)
    printed = [
        (str(each), each.section.title, str(each.section.printed.sheets), each.section.stock)
        for each in ranges
    ]
    rules = [(_rule_title(kit, each), words[_status(each.old, each.new)]) for each in changes.rules]
    count, name = (
        Column(words["update-count"], 16, "middle", "bold"),
        Column(words["update-piece"], font="bold"),
    )
    part, why = Column(words["update-part"], 48), Column(words["update-why"], 44)
    pages = Column(words["column-pages"], 16, "middle", "bold"), Column(words["column-what"], font="bold")
    stock = Column(words["column-sheets"], 16, "middle"), Column(words["column-stock"], 76)
    how = (
        words("foot-two-sides", sides=flip_note(kit.printer, words))
        if kit.printer.two_sided
        else words["foot-one-side"]
    )
    has_pieces = changes.pieces or changes.boards or changes.dice()
    lead = words["update-lead" if has_pieces else "update-rules-only" if changes else "update-none"]
    steps = [step(words, "step-separate", **feeding)] if (feeding := feeding_blanks(ranges)) else []
    steps += [step(words, "step-cutter", folder=f"update{CUTS}")] if kit.printer.cutter and sections else []
    flow = [
        book.banner(title),
        *book.lines(f"{kit.game.titled}. {lead}", 0, book.area.width, book.body, gap=2),
        *_listed(book, words["update-take-out"], (count, name, part, why), list(_to_take_out(kit, changes))),
        *_listed(
            book, words["update-put-in"], (count, name, part, why), list(_to_put_in(kit, changes, parts))
        ),
        *_listed(book, words["update-rules"], (Column(font="bold"), replace(why, title="")), rules),
        *_listed(book, words["what-to-print"], (*pages, *stock), printed),
        *(
            line
            for each in steps
            for line in book.lines(" ".join(each), 0, book.area.width, book.body, gap=2)
        ),
    ]
    foot = footer(words, paper, joined(kit.game.titled, title, by=" · "), how)
    passages = [Passage(1, flow)]
    if wording := list(_new_wording(kit, book, changes)):
        passages.append(Passage(book.columns, [book.chapter(words["update-wording"]), *wording]))
    leaves = pour(passages, book.area)
    drawn = [Page(Drawing(*paper, (*leaf.shapes, *foot), title)) for leaf in leaves]
    return KitSection(
        title, words["stock-plain"], Printed([replace(drawn[0], bookmark=(title,)), *drawn[1:]])
    )


def _rule_title(kit: Kit, change: RuleChange) -> str:
    if change.id == INTRODUCTION:
        return kit.words["update-introduction"]
    title = next(each.title for each in (change.new, change.old) if each)
    return f"{kit.game.rule_numbers[change.id]} {title}" if change.id in kit.game.rules else title


def _new_wording(kit: Kit, book: Book, changes: Changes) -> Iterator[FlowItem]:
    """Whoever prints an update has only the old rulebook."""
    texts = {INTRODUCTION: kit.game.introduction} | {name: rule.text for name, rule in kit.game.rules.items()}
    for change in changes.rules:
        if change.new and texts.get(change.id):
            yield from keep_with_next(book.lines(_rule_title(kit, change), 0, book.measure, TITLE, 3.2))
            yield from prose(book, texts[change.id])


def _listed(
    book: Book, title: str, columns: Sequence[Column], rows: Sequence[Sequence[str]]
) -> list[FlowItem]:
    width = book.area.width
    short = [
        [cell if len(cell) <= _LONGEST_NAME else f"{cell[:_LONGEST_NAME]}…" for cell in row] for row in rows
    ]
    return [book.chapter(title, measure=width), *table(book, columns, short, width)] if rows else []


def _to_take_out(kit: Kit, changes: Changes) -> Iterator[Sequence[str]]:
    dice = changes.dice()
    for name, (count, _) in dice.items():
        if count:
            why = _status(changes.old.parts.get(name), changes.new.parts.get(name))
            yield str(count), changes.old.parts[name].name, "", kit.words[why]
    for each in changes.pieces:
        if each.old and each.to_take_out and not changes.old.parts[each.part].dice:
            yield str(each.to_take_out), each.old.name, each.part_name, _why(kit, each)


def _to_put_in(kit: Kit, changes: Changes, parts: Sequence[Part]) -> Iterator[Sequence[str]]:
    by_key = {(each.part, each.key): each for each in changes.pieces if each.new}
    for part in parts:
        if part.faces:
            yield str(part.copies), part.title, "", kit.words[_status(changes.old.parts.get(part.id), part)]
        for each in () if part.faces else part.components:
            yield str(each.copies), each.name, part.title, _why(kit, by_key[part.id, each.key])
    for board in changes.boards:
        where = _status(changes.old.boards.get(board), board) if board == kit.board else "update-apart"
        yield "1", kit.boards[board], kit.words["board"], kit.words[where]


def _why(kit: Kit, change: PieceChange) -> str:
    if change.old and change.new and not change.is_replaced:
        return kit.words("update-copies", before=change.old.copies, now=change.new.copies)
    return kit.words[_status(change.old, change.new)]


def _status(old: object, new: object) -> str:
    return "update-changed" if old and new else "update-new" if new else "update-removed"
