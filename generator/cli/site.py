"""The command that serves the site."""

from contextlib import suppress
from typing import Annotated

import typer

from generator.art.theme import with_layouts
from generator.cli.options import ContentOption
from generator.cli.print_options import Printing, with_printing


@with_printing
def serve(
    content: ContentOption = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port; 0 takes any that is free.")] = 8000,
    anyway: Annotated[
        bool, typer.Option("--anyway", help="Serve even if examples fail; the site marks them.")
    ] = False,
    kits: Annotated[
        bool, typer.Option(help="Print the kits too, as the site's downloads. It rebuilds sooner without.")
    ] = True,
    *,
    printing: Printing,
) -> None:
    """Serve the rules site and a proof of every piece on this computer only, and redraw them as you edit.

    \b
    Examples:
      pitboard serve
      pitboard serve --content my-variant --port 8080 --no-kits
    """
    from generator.jobs import serving

    look = with_layouts(printing.look, content)
    job = serving.Job(content, anyway, printing.printer if kits else None, look, typer.echo)
    with suppress(SystemExit, KeyboardInterrupt):  # Ctrl-C is how it is meant to end
        job.serve(port)
