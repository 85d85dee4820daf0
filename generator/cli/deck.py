"""The command that prints anyone's own cards."""

from pathlib import Path
from typing import Annotated

import typer

from generator.cli.print_options import Printing, pdf_file, with_printing


@with_printing
def deck(
    file: Annotated[
        Path,
        typer.Argument(
            metavar="FILE", help="A .csv or .xlsx: title, body and, if wanted, value, count, back."
        ),
    ],
    out: Annotated[
        Path | None, typer.Option(metavar="FILE.pdf", help="Default: build/, under the spreadsheet's name.")
    ] = None,
    layout: Annotated[Path | None, typer.Option(metavar="FILE", help="A card layout of your own.")] = None,
    encoding: Annotated[
        str | None, typer.Option(metavar="NAME", help="The code page of a .csv that is not UTF-8 or Western.")
    ] = None,
    *,
    printing: Printing,
) -> None:
    """Print your own cards from a spreadsheet.

    \b
    Examples:
      pitboard deck cards.csv --out cards.pdf
      pitboard deck cards.xlsx --out cards.pdf --backs none --card-size mini
      pitboard deck karty.csv --out karty.pdf --encoding windows-1250
    """
    from generator.printing.decks import write_deck

    out = pdf_file(out or Path("build", f"{file.stem}.pdf"))
    typer.echo(f"Wrote {out}: {write_deck(file, out, printing.printer, printing.look, layout, encoding)}")
