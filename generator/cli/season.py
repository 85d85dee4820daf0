"""The command that scores a season."""

import json
from pathlib import Path
from typing import Annotated

import typer

from generator.cli.options import ContentOption, JsonOption
from generator.cli.print_options import Printing, with_paper_and_ink
from generator.model.problems import input_error
from generator.model.words import listed


@with_paper_and_ink
def season(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A season file.")],
    json_: JsonOption = False,
    out: Annotated[
        Path | None,
        typer.Option("--out", metavar="DIR", help="Write a sheet for the wall, a CSV and a web page here."),
    ] = None,
    site_url: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS", help="Where your site is published, for links to its rules and desk."
        ),
    ] = None,
    content: ContentOption = None,
    *,
    printing: Printing,
) -> None:
    """Score a season, and show the teams' and the drivers' tables.

    \b
    Examples:
      pitboard season league.yaml
      pitboard season league.yaml --out wall --paper a3
      pitboard season league.yaml --content my-variant --json
    """
    from generator.jobs.seasons import load_season, write_season
    from generator.racing.seasons.reports import as_json, as_text

    given = [key for key, value in vars(printing.given).items() if value is not None]
    if out is None and (flags := [*given, *["site_url"] * (site_url is not None)]):
        typed = listed(f"--{key.replace('_', '-')}" for key in flags)
        raise input_error(f"{typed} can change only what --out writes", "add --out DIR")
    standings = load_season(file, content, site_url)
    written = []
    if out is not None:
        written = write_season(standings, file.stem, out, printing.printer.paper, printing.look.low_ink)
    typer.echo(json.dumps(as_json(standings), indent=1) if json_ else "\n".join(as_text(standings)))
    if written:
        typer.echo(f"\nWrote {listed(written)}.", err=json_)
