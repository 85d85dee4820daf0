"""The main job's command."""

from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from generator.cli.options import ContentOption, OutOption, SiteUrlOption
from generator.cli.print_options import Printing, with_cutting


@with_cutting
def build(
    content: ContentOption = None,
    out: OutOption = Path("build"),
    anyway: Annotated[
        bool, typer.Option("--anyway", help="Build even if examples fail or are missing.")
    ] = False,
    site_url: SiteUrlOption = None,
    *,
    printing: Printing,
) -> None:
    """Check everything, then write each game's print kit, its SVGs and the rules site.

    \b
    Examples:
      pitboard build
      pitboard build --paper letter --ink low
      pitboard build --content my-variant --out my-build
      pitboard build --site-url https://example.org/club/
    """
    from generator.jobs.content import games_of, load_content, published_at

    stages, last = count(1), len(games_of(content)) + 3

    def progress(doing: str) -> None:
        typer.echo(f"[{next(stages)}/{last}] {doing}")

    progress("Reading the content")
    loaded = load_content(content)
    loaded = replace(loaded, games=tuple(published_at(game, site_url) for game in loaded.games))
    progress("Checking the examples and circuits")
    from generator.jobs.checking import check_content

    report = check_content(loaded)
    for line in report.first_lines():
        typer.echo(line, err=True)
    typer.echo(f"      {report.summary()}")
    if not report.passed and not anyway:
        typer.echo("Nothing was written. Mend what failed, or build with --anyway.", err=True)
        raise typer.Exit(report.exit_code)
    from generator.jobs import building
    from generator.jobs.versions import with_standings

    checked = with_standings(report.content)
    to_open = building.build(checked, printing.printer, printing.look_for(loaded.games), out, progress)
    typer.echo("\n".join(["Done. What to open:", *to_open]))
    if content is None:
        typer.echo("For cards and art of your own, start with `pitboard init DIR`, and see docs/layouts.md.")
