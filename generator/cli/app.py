"""The `pitboard` command."""

import os
import sys
from copy import copy
from typing import Annotated

import typer

from generator.cli import building, circuits, content, deck, printing, releasing, rulings, season, site, tiles
from generator.files_read import forget_reads
from generator.model.problems import InputError
from generator.notes import noting
from generator.version import __version__

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False)
circuit = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Import, check and print circuits.")


def _version(asked: bool) -> None:
    if asked:
        typer.echo(f"pitboard {__version__}")
        raise typer.Exit


@app.callback(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
def pitboard(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Print-and-play kits, a rules site and a referee for board games. Unofficial.

    \b
    Examples:
      pitboard build
      pitboard print thunder-alley --players 4 --paper letter
      pitboard explain last-night.yaml
    """


app.command()(building.build)
app.command("print")(printing.print_)
app.command()(releasing.release)
app.command()(deck.deck)
app.command()(printing.export)
app.command()(printing.calibrate)
app.command()(site.serve)
app.command()(rulings.check)
app.command()(rulings.explain)
app.command()(rulings.simulate)
app.command()(season.season)
app.command()(content.init)
app.command()(content.schema)
circuit.command("import")(circuits.import_)
circuit.command()(circuits.check)
circuit.command()(tiles.draw)
circuit.command("set")(tiles.track_set)
app.add_typer(circuit, name="circuit")


def _narrowed(arguments: list[str]) -> typer.Typer:
    """With only the command that is asked for, since typer prepares every one that it has."""
    for command in app.registered_commands:
        if command.callback and [command.name or command.callback.__name__] == arguments[:1]:
            narrowed = copy(app)
            narrowed.registered_commands, narrowed.registered_groups = [command], []
            return narrowed
    return app


def run(arguments: list[str] | None = None) -> None:
    """Run one command, and turn what a user can mend into a message and exit code 2."""
    forget_reads()
    try:
        with noting():
            _narrowed(sys.argv[1:] if arguments is None else arguments)(arguments, prog_name="pitboard")
    except InputError as error:
        count = len(error.problems)
        typer.echo(f"{error}\n{count} problems." if count > 1 else str(error), err=True)
        sys.exit(2)
    except OSError as error:
        where = f"{os.fsdecode(error.filename2 or error.filename)}: " if error.filename else ""
        typer.echo(f"{where}{error.strerror or error}", err=True)
        sys.exit(2)
