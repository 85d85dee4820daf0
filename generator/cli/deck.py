"""The command that prints anyone's own cards."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any

import typer

from generator.cli.export_options import TARGET_NAMES, DpiOption, UrlOption
from generator.cli.options import LabelsOption
from generator.cli.print_options import Printing, pdf_file, with_cutting
from generator.model.languages import language_problems
from generator.model.problems import Origin, input_error
from generator.model.sizes import parse_size
from generator.printing.exports.targets import DECK_TARGETS_OF, refuse_idle, target_named


def _option(metavar: str, meaning: str, *names: str) -> Any:
    return typer.Option(*names, metavar=metavar, help=meaning)


@with_cutting
def deck(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="The cards: .csv, .tsv, .xlsx, .xls, .ods, .yaml or .json.")
    ],
    out: Annotated[
        Path | None, _option("PATH", "The PDF, or with --to a folder. Default: in build/.")
    ] = None,
    to: Annotated[str | None, _option("TARGET", f"In place of a PDF: {TARGET_NAMES}.")] = None,
    url: UrlOption = None,
    dpi: DpiOption = None,
    only: Annotated[
        list[str] | None, _option("NAME", "Just this card, by name or number, with its copies. Repeatable.")
    ] = None,
    column: Annotated[
        list[str] | None,
        _option(
            "USE=NAME",
            "The column, by name or number, for title, body, value, image, count or back. "
            "Repeatable: two for one use are joined.",
        ),
    ] = None,
    header: Annotated[str | None, _option("ROW", "The row that names the columns, or none.")] = None,
    sheet: Annotated[
        list[str] | None, _option("NAME", "A workbook's sheet, by name or number, or all. Repeatable.")
    ] = None,
    pictures: Annotated[
        Path | None, _option("DIR", "Where the cells' picture paths start. Default: beside FILE.")
    ] = None,
    encoding: Annotated[
        str | None, _option("NAME", "The code page of a .csv that is not UTF-8 or Western.")
    ] = None,
    markup: Annotated[
        bool, typer.Option("--markup", help="Read **bold**, *italic* and \\n in text.")
    ] = False,
    language: Annotated[str, _option("CODE", "The cards' language, by which long words break.")] = "en",
    labels: LabelsOption = None,
    layout: Annotated[Path | None, _option("FILE", "A card layout of your own.")] = None,
    font: Annotated[
        list[str] | None, _option("FILE", "A font for the default card. Repeatable: each is tried in turn.")
    ] = None,
    back_image: Annotated[Path | None, _option("FILE", "A picture for the default backs.")] = None,
    card_size: Annotated[
        str | None,
        _option(
            "SIZE",
            "Millimetres, as 70x120, or a name: poker, mini, bridge, tarot, square...",
            "--card-size",
            "--size",
        ),
    ] = None,
    *,
    printing: Printing,
) -> None:
    """Print your own cards from a spreadsheet.

    \b
    Examples:
      pitboard deck cards.csv --out cards.pdf
      pitboard deck cards.csv --to pictures --out pictures
      pitboard deck cards.xlsx --column body=Power --markup --card-size tarot
      pitboard deck list.csv --header none --column count=1 --column title=2
      pitboard deck karty.csv --encoding windows-1250 --language pl
    """
    from generator.components.deck import Deck
    from generator.drawing.language import in_language
    from generator.kinds.languages import words_in
    from generator.loading.font_files import read_fonts
    from generator.loading.sheets.source import Spreadsheet, header_line
    from generator.printing.decks import write_deck

    target = None if to is None else target_named(to)
    if target:
        given = dict(printing.given.given(), url=url, dpi=dpi, labels=labels)
        refuse_idle(target, given, DECK_TARGETS_OF)
        out = _folder(out or Path("build", "export", file.stem, target))
    elif url is not None or dpi is not None:
        raise input_error(f"--{'dpi' if dpi else 'url'} is for an export", "add --to, or leave it out")
    else:
        out = pdf_file(out or Path("build", f"{file.stem}.pdf"))
    for cause, fix in language_problems(language):
        raise input_error(f"--language: {cause}", fix)
    if pictures and not pictures.is_dir():
        raise input_error(f"--pictures: there is no folder {pictures}")
    cards = Deck(
        data=Spreadsheet(file, sheet, encoding, _columns(column or []), header_line(header), pictures),
        size=parse_size(card_size) if card_size else None,
        layout=layout,
        markup=markup,
        font=read_fonts(font) if font else None,
        back_image=back_image,
        only=tuple(only or ()),
    )
    if back_image and cards.has_own("back"):
        raise input_error(
            f"--back-image is for the default back, and {layout} has its own", "name the picture there"
        )
    if font and cards.has_own("front"):
        raise input_error(f"--font is for the default card, and {layout} replaces it", "name the font there")
    words = words_in(labels)
    with in_language(language):
        if target:
            from generator.printing.exports.decks import deck_kit, export_deck

            unsaved = replace(printing, reads_saved=False)
            kit = deck_kit(cards, unsaved.printer, unsaved.look, words, language)
            typer.echo(f"Wrote {out}\n{export_deck(kit, target, out, url, dpi, whole=not only)}")
        else:
            typer.echo(f"Wrote {out}: {write_deck(cards, out, printing.printer, printing.look, words)}")
    typer.echo(f"Columns: {cards.table.columns}.")


def _folder(out: Path) -> Path:
    if out.suffix.lower() in (".pdf", ".png", ".json") and not out.is_dir():
        raise input_error("with --to, --out must name a folder", f"leave off {out.suffix}", Origin(str(out)))
    return out


def _columns(pairs: list[str]) -> dict[str, list[str]]:
    columns: dict[str, list[str]] = {}
    for pair in pairs:
        use, equals, name = (part.strip() for part in pair.partition("="))
        if not (use and equals):
            raise input_error(f"--column {pair} is not a use and a column", "write it as --column body=Power")
        if name not in columns.setdefault(use, []):
            columns[use].append(name)
    return columns
