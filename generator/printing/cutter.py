"""Sheets for a Silhouette cutter: its registration marks, and the lines for it to cut.

The figures are the defaults of inkscape-silhouette (github.com/fablabnbg/inkscape-silhouette), which also
finds the marks in an SVG by their ids, and cuts every layer that has neither Print nor Regmarks in its name.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from html import escape
from pathlib import Path

from generator.art.pen import moved
from generator.drawing.cut_outs import CutOut, area, outline_of
from generator.drawing.pdf import to_pdf
from generator.drawing.shapes import Drawing, Matrix, Page, Point, Polyline, Rect, Style
from generator.drawing.text import clean
from generator.model.names import slug
from generator.model.sizes import Size
from generator.model.words import counted
from generator.output import Output, write_file

CUTS = "-cuts"  # ends the name of the folder beside a PDF
_INSET = 10.0  # from the paper's edges to the marks
_SQUARE = 5.0
_ARM = 20.0  # also the side of the square that stays blank at each mark
_LINE = 0.3
_BLACK = "#000000"
FOOTER_START = _INSET + _ARM + 3  # clear of the bottom left mark


def safe_areas(page: Size) -> tuple[Rect, Rect]:
    """Where pieces may lie: below and above the marks' blank squares, or between them."""
    width, height = (side - 2 * _INSET for side in page)
    return (
        Rect(_INSET, _INSET + _ARM, width, height - 2 * _ARM),
        Rect(_INSET + _ARM, _INSET, width - 2 * _ARM, height),
    )


def lines_of(piece: Drawing, matrix: Matrix) -> Iterator[Polyline]:
    """Closed lines to cut, and open ones to score. Holes come first, while the piece is still held."""
    for ring in sorted(outline_of(piece).polygons(), key=area):
        yield Polyline(tuple(moved(ring, matrix)), closed=True)
    for fold in piece.folds if isinstance(piece, CutOut) else ():
        yield Polyline(tuple(moved(fold, matrix)))


def marked(page: Page, lines: Sequence[Polyline], name: str) -> Page:
    """An upright page with the marks on it, and its lines to cut."""
    sheet, style = page.drawing, Style(stroke=_BLACK, width=_LINE)
    corners = (Polyline(points, style) for points in _corner_marks(sheet).values())
    square = Rect(_INSET, _INSET, _SQUARE, _SQUARE, Style(_BLACK))
    return replace(
        page,
        drawing=replace(sheet, shapes=(*sheet.shapes, square, *corners)),
        cut_lines=Drawing(sheet.width, sheet.height, tuple(lines), name),
    )


def _corner_marks(sheet: Drawing) -> dict[str, tuple[Point, ...]]:
    right, bottom = sheet.width - _INSET, sheet.height - _INSET
    return {
        "regmark-tr": ((right - _ARM, _INSET), (right, _INSET), (right, _INSET + _ARM)),
        "regmark-bl": ((_INSET + _ARM, bottom), (_INSET, bottom), (_INSET, bottom - _ARM)),
    }


def cuts_beside(pdf: Path) -> Path:
    return pdf.with_name(pdf.stem + CUTS)


def write_cut_lines(pages: Sequence[Page], folder: Path) -> int:
    """An SVG for each marked page, named by its place in the PDF and by its caption. Gives their number."""
    sheets = {number: page.cut_lines for number, page in enumerate(pages, 1) if page.cut_lines}
    for number, sheet in sheets.items():
        folder.mkdir(parents=True, exist_ok=True)
        name = f"page-{number:0{len(str(len(pages)))}}-{slug(sheet.title)}.svg"
        (folder / name).write_bytes(_svg(sheet).encode())
    return len(sheets)


def write_pdf(out: Path, pages: Sequence[Page], title: str) -> str:
    """A PDF by itself, with any cut lines in a folder beside it. Gives a sentence that says where."""
    if not any(page.cut_lines for page in pages):
        write_file(out, to_pdf(pages, title))
        return ""
    folder = cuts_beside(out)
    with Output(out.parent) as output:
        count = write_cut_lines(pages, output.folder(folder.name))
        write_file(out, to_pdf(pages, title))
    return f"The cut lines are {counted(count, 'SVG file')} in {folder}."


def _svg(sheet: Drawing) -> str:
    lines = [shape for shape in sheet.shapes if isinstance(shape, Polyline)]
    square = f'x="{_INSET:g}" y="{_INSET:g}" width="{_SQUARE:g}" height="{_SQUARE:g}"'
    marks = [
        f'<rect id="regmark-tl" {square} fill="{_BLACK}" stroke="none"/>',
        *(f'<path id="{name}" d="{_data(points)}"/>' for name, points in _corner_marks(sheet).items()),
    ]
    cuts = [f'<path d="{_data(line.points)}Z"/>' for line in lines if line.closed]
    folds = [f'<path d="{_data(line.points)}"/>' for line in lines if not line.closed]
    layers = (
        ("regmark", "Regmarks", _BLACK, _LINE, marks),
        ("folds", "Print: folds", "#0000ff", 0.1, folds),  # so named that no fold is cut through by mistake
        ("cut", "Cut", "#ff0000", 0.1, cuts),
    )
    width, height = f"{sheet.width:g}", f"{sheet.height:g}"
    text = [
        '<?xml version="1.0" encoding="utf-8"?>',
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"'
        f' width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}">',
        f"<title>{escape(clean(sheet.title))}</title>",
    ]
    for name, label, colour, thickness, elements in layers:
        layer = f'id="{name}" inkscape:groupmode="layer" inkscape:label="{label}"'
        if elements:
            text += [
                f'<g {layer} fill="none" stroke="{colour}" stroke-width="{thickness}">',
                *elements,
                "</g>",
            ]
    return "\n".join([*text, "</svg>\n"])


def _data(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{x:.3f} {y:.3f}" for x, y in points)
