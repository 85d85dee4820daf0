"""The commands for making content of one's own."""

from pathlib import Path
from typing import Annotated

import typer

from generator.cli.options import OutOption


def init(folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")]) -> None:
    """Copy the content and the layouts, to edit as a house variant.

    \b
    Examples:
      pitboard init my-variant
      pitboard build --content my-variant
    """
    import shlex

    from generator.jobs.init import start

    start(folder)
    typer.echo(f"Copied the content to {folder}. Edit it, then run:")
    typer.echo(f"  pitboard build --content {shlex.quote(folder.as_posix())}")


def schema(out: OutOption = Path("build")) -> None:
    """Write JSON Schemas, with which editors complete content, circuit and scenario files.

    \b
    Examples:
      pitboard schema
      pitboard schema --out my-races
    """
    from generator.jobs.init import RELEASED_SCHEMAS, write_schemas
    from generator.output import Output

    with Output(out) as output:
        write_schemas(output.folder("schemas", also_ours=RELEASED_SCHEMAS))
    typer.echo(f"Wrote the schemas to {out / 'schemas'}")
