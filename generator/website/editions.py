"""Printing the site's downloads."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

from generator.components.edition import Edition
from generator.drawing.shapes import Page
from generator.loading.fixed_words import players_of, words_of
from generator.model.problems import InputError
from generator.notes import note
from generator.printing.kit import KIT, files, kit_pages, sheet_count
from generator.printing.kit_plan import KitSection
from generator.printing.options import Paper
from generator.printing.sections import Kit
from generator.versions.comparing import history
from generator.versions.recording import as_it_stands
from generator.versions.update import UPDATE, update_pdf
from generator.website.addresses import download
from generator.website.downloads import Download, Downloads, KitOffer, PartLine
from generator.website.pictures import Picture, webp

PAPERS: tuple[Paper, ...] = ("a4", "letter")
_USUAL_GROUP = 4  # players
_SHOWN_SHEETS = 4
_SHEET_WIDTH, _GAP = 200, 12  # in the picture's pixels


@dataclass
class Printed:
    """Some of one game's downloads."""

    game_id: str
    files: dict[str, bytes] = field(default_factory=dict)  # by path from the site's root
    downloads: Downloads = field(default_factory=Downloads)

    def add(self, href: str, title: str, data: bytes, sheets: int = 0) -> Download:
        self.files[href.removeprefix("/")] = data
        return Download(href, title, len(data), sheets)


def full_downloads(usual: Kit, folder: Path) -> Printed:
    """The usual kit, which lies written in `folder`, and the full kit and its parts on each paper."""
    game, paper = usual.game, usual.printer.paper
    printed = Printed(game.id, downloads=Downloads(paper=paper, singles={paper: []}))
    for path in sorted(folder.rglob("*.pdf"), key=lambda path: (path != folder / KIT, path)):
        href = f"/downloads/{game.id}/{path.relative_to(folder).as_posix()}"
        file = printed.add(href, _file_title(usual, path.stem), path.read_bytes())
        if path.parent == folder:
            printed.downloads.singles[paper].append(
                replace(file, saved_as=f"{game.id}-{path.stem}-{paper}.pdf")
            )
    for latest in history(game.versions, as_it_stands(usual))[:1] if game.versions else ():
        printed.add(f"/downloads/{game.id}/{UPDATE}", "", update_pdf(usual, latest))
    _add_style(printed, usual, "full", usual.edition)
    return printed


def _singles(kit: Kit, offer: KitOffer, printed: Printed) -> list[Download]:
    found = [replace(offer.with_board or offer.file, title=_file_title(kit, "kit"))]
    for name, draw in sorted(files(kit, every=False).items()):
        if "/" not in name and (section := draw()).printed.pages:
            href = download(kit.game, "full", kit.printer.paper, part=name)
            found.append(
                printed.add(href, _file_title(kit, name), kit.pdf(section.title, section.printed.pages))
            )
    return found


def _file_title(kit: Kit, stem: str) -> str:
    if stem == "kit":
        return words_of(kit.game, "site")["whole-kit"]
    name = stem.replace("-", " ").capitalize()
    titles = {part.id: part.title for part in kit.parts} | {
        "rulebook": words_of(kit.game, "book")["rulebook"]
    }
    return titles.get(stem) or (kit.words.get(stem, name) if kit.words.is_translated else name)


def lean_downloads(usual: Kit) -> Printed:
    printed, game = Printed(usual.game.id), usual.game
    if game.seats and game.fewest_players <= _USUAL_GROUP < game.most_players:
        _add_style(printed, usual, "lean", Edition(players=_USUAL_GROUP, lean=True))
        _add_style(printed, usual, "lean-all-players", Edition(lean=True))
    else:
        _add_style(printed, usual, "lean", Edition(lean=True))
    if game.seats:
        _add_style(printed, usual, "solo", Edition(players=1, lean=True))
    return printed


def _add_style(printed: Printed, usual: Kit, style: str, edition: Edition) -> None:
    for paper in PAPERS:
        before = dict(printed.files)
        try:
            kit = usual.like(paper=paper, edition=edition)
            offer = _offer(kit, style, printed)
            if style == "full" and paper not in printed.downloads.singles:
                printed.downloads.singles[paper] = _singles(kit, offer, printed)
            printed.downloads.kits.append(offer)
        except InputError as error:
            # Words that fit the usual kit may not fit a smaller card, and that should not stop a build.
            printed.files = before
            for problem in error.problems:
                cause = f"the site has no {style} kit on {paper.title()}: {problem.cause}"
                note(cause, problem.fix, problem.origin)


def _with_board(kit: Kit, style: str, printed: Printed) -> Download | None:
    if not kit.board:
        return None
    paper, words = kit.printer.paper, words_of(kit.game, "site")
    if style == "full" and paper in printed.downloads.singles:  # it is the usual kit
        return replace(printed.downloads.singles[paper][0], sheets=sheet_count(kit))
    data = kit.pdf(words("kit-on", kit=words[f"kit-{style}"], paper=paper.title()), kit_pages(kit))
    return printed.add(download(kit.game, style, paper, part="kit-and-circuit"), "", data, sheet_count(kit))


def _offer(whole: Kit, style: str, printed: Printed) -> KitOffer:
    with_board, kit = _with_board(whole, style, printed), whole.like(board="")
    game, paper, players = kit.game, kit.printer.paper, kit.edition.players
    words, pages = words_of(game, "site"), kit_pages(kit)
    sheets = len(pages) // 2 if kit.printer.duplex else sum(not page.is_back for page in pages)
    href, data = (
        download(game, style, paper),
        kit.pdf(words("kit-on", kit=words[f"kit-{style}"], paper=paper.title()), pages),
    )
    # At a thumbnail's size, the other paper's sheets look the same.
    if not (picture := next((each.picture for each in printed.downloads.kits if each.style == style), None)):
        image = _first_sheets(data, pages)
        file = printed.add(f"{href.removesuffix('.pdf')}.webp", "", webp(image))
        picture = Picture(file.href, words["kit-picture"], *image.size)
    return KitOffer(
        style=style,
        paper=paper,
        players=players_of(game, players),
        file=printed.add(href, "The kit", data, sheets),
        with_board=with_board,
        two_sided=kit.printer.duplex,
        fed_by_hand=kit.printer.backs == "separate",
        picture=picture,
        parts=_kit_lines(kit),
        parts_with_board=_kit_lines(whole) if with_board else (),
        boards={name: _board(kit, style, name, printed) for name in kit.boards},
    )


def _board(kit: Kit, style: str, name: str, printed: Printed) -> tuple[Download, tuple[PartLine, ...]]:
    sections = kit.board_files(name)
    lines = _lines(sections)
    # The lean kits share their tiles, unless one adds something to them.
    href = download(
        kit.game, "lean" if kit.edition.lean and len(lines) == 1 else style, kit.printer.paper, name
    )
    pages = [page for section in sections for page in section.printed.pages]
    data = printed.files.get(href[1:]) or kit.pdf(sections[0].title, pages)
    return printed.add(href, kit.boards[name], data, _sheets(lines)), lines


def _kit_lines(kit: Kit) -> tuple[PartLine, ...]:
    """All that is in the kit's file, in its order."""
    words, lines = words_of(kit.game, "site"), _lines(kit.sections())
    if kit.has_quick_start:
        return lines
    first = PartLine(
        title=words["first-page"], about=words["first-page-about"], sheets=1, stock=kit.words["stock-plain"]
    )
    return (first, *lines)


def _lines(sections: Sequence[KitSection]) -> tuple[PartLine, ...]:
    return tuple(
        PartLine(
            title=each.title,
            about=each.about or each.detail,
            sheets=each.printed.sheets,
            stock=each.stock,
            two_sided=each.printed.two_sided,
        )
        for each in sections
    )


def _sheets(lines: Sequence[PartLine]) -> int:
    return sum(line.sheets for line in lines)


def _first_sheets(pdf: bytes, pages: Sequence[Page]) -> Image.Image:
    """Those of its first sections, side by side, rendered from the very file."""
    starts = [number for number, page in enumerate(pages) if page.bookmark]
    firsts = {pages[number].bookmark[0]: number for number in reversed(starts)}
    sheets = []
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for number in sorted(firsts.values())[:_SHOWN_SHEETS] or [0]:
            with closing(document[number]) as page:
                turn = 90 if page.get_width() > page.get_height() else 0
                sheet = page.render(_SHEET_WIDTH / min(page.get_size()), rotation=turn).to_pil()
                sheets.append(ImageOps.expand(sheet.convert("RGBA"), 1, "#bbb"))
    step = sheets[0].width + _GAP
    picture = Image.new("RGBA", (step * len(sheets) - _GAP, sheets[0].height))
    for number, sheet in enumerate(sheets):
        picture.paste(sheet, (number * step, 0))
    return picture
