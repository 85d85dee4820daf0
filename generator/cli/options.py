"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from generator.games.registry import GAMES
from generator.model.words import listed

GameArgument = Annotated[
    str,
    typer.Argument(
        metavar="GAME",
        help=listed([*GAMES, "your own, with --content"], "or"),
        autocompletion=lambda: list(GAMES),
    ),
]
ContentOption = Annotated[
    Path | None,
    typer.Option("--content", metavar="DIR", help="Your own content, from `pitboard init`."),
]
OutOption = Annotated[Path, typer.Option("--out", metavar="DIR", help="The folder to write under.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]


LabelsOption = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="A labels file, such as labels/de.yaml, for the fixed words."),
]
SiteUrlOption = Annotated[
    str | None,
    typer.Option(
        metavar="ADDRESS", help="Where the site is published. The kit gets QR codes that lead there."
    ),
]
