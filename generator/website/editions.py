"""Printing the site's downloads."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps

from generator.model.words import counted
from generator.printing.kit import kit_pages
from generator.printing.options import Paper
from generator.printing.sections import PLAIN_PAPER, Kit, Section
from generator.website.addresses import download
from generator.website.downloads import Download, Downloads, Edition, PartLine
from generator.website.pictures import Picture, webp

PAPERS: tuple[Paper, ...] = ("a4", "letter")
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
    """The usual kit, which lies written in `folder`, and the full kit on each paper."""
    printed = Printed(usual.game.id, downloads=Downloads(paper=usual.printer.paper))
    for path in sorted(folder.rglob("*.pdf")):
        href = f"/downloads/{usual.game.id}/{path.relative_to(folder).as_posix()}"
        file = printed.add(href, path.stem.replace("-", " ").capitalize(), path.read_bytes())
        if path.parent == folder:
            printed.downloads.usual.append(file)
    for kit in _on_each_paper(usual):
        printed.downloads.editions.append(_edition(kit, "full", printed))
    return printed


def lean_downloads(usual: Kit) -> Printed:
    return Printed(usual.game.id)


def _on_each_paper(kit: Kit) -> Iterator[Kit]:
    return (replace(kit, circuit="", printer=replace(kit.printer, paper=paper)) for paper in PAPERS)


def _edition(kit: Kit, style: str, printed: Printed) -> Edition:
    game, paper = kit.game, kit.printer.paper
    pages = kit_pages(kit)
    data = kit.pdf(f"{style} kit, {paper.title()}", pages)
    first = PartLine(title="First page", about="What to print on what.", sheets=1, stock=PLAIN_PAPER)
    parts = (first, *_lines(kit.sections()))
    circuits = {}
    for name, plan in game.plans.items():
        sections = [kit.tiles(name)]
        lines = _lines(sections)
        pdf = kit.pdf(sections[0].title, [page for section in sections for page in section.printed.pages])
        file = printed.add(download(game, style, paper, name), plan.name, pdf, _sheets(lines))
        circuits[name] = (file, lines)
    href = download(game, style, paper)
    starts = [number for number, page in enumerate(pages) if len(page.bookmark) == 1]
    image = _picture(data, starts[:_SHOWN_SHEETS])
    picture = printed.add(f"{href.removesuffix('.pdf')}.webp", "", webp(image))
    return Edition(
        style=style,
        paper=paper,
        players=counted(kit.players, "player")
        if kit.players
        else f"{game.fewest_players} to {game.most_players} players",
        kit=printed.add(href, "The kit", data, _sheets(parts)),
        picture=Picture(picture.href, "Some of the kit’s sheets", *image.size),
        parts=parts,
        circuits=circuits,
    )


def _lines(sections: Sequence[Section]) -> tuple[PartLine, ...]:
    return tuple(
        PartLine(
            title=each.title,
            about=each.detail,
            sheets=each.printed.sheets,
            stock=each.stock,
            two_sided=each.printed.two_sided,
        )
        for each in sections
    )


def _sheets(lines: Sequence[PartLine]) -> int:
    return sum(line.sheets for line in lines)


def _picture(pdf: bytes, numbers: Sequence[int]) -> Image.Image:
    """These pages side by side, rendered from the very file."""
    sheets = []
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for number in numbers:
            with closing(document[number]) as page:
                turn = 90 if page.get_width() > page.get_height() else 0
                sheet = page.render(_SHEET_WIDTH / min(page.get_size()), rotation=turn).to_pil()
                sheets.append(ImageOps.expand(sheet.convert("RGBA"), 1, "#bbb"))
    step = sheets[0].width + _GAP
    picture = Image.new("RGBA", (step * len(sheets) - _GAP, sheets[0].height))
    for number, sheet in enumerate(sheets):
        picture.paste(sheet, (number * step, 0))
    return picture
