"""The command that serves the site."""

from contextlib import suppress
from typing import Annotated

import typer

from generator.cli.options import ContentOption


def serve(
    content: ContentOption = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port; 0 takes any that is free.")] = 8000,
    anyway: Annotated[
        bool, typer.Option("--anyway", help="Serve even if examples fail; the site marks them.")
    ] = False,
) -> None:
    """Serve the rules site on this computer only, and rebuild it when the content changes.

    \b
    Examples:
      pitboard serve
      pitboard serve --content my-variant --port 8080
    """
    from generator.jobs import serving

    with suppress(KeyboardInterrupt):
        serving.serve(content, port, anyway, typer.echo)
