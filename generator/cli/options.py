"""Arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

GameArgument = Annotated[
    str,
    typer.Argument(
        metavar="GAME",
        help="thunder-alley or world-supercars",
        autocompletion=lambda: ["thunder-alley", "world-supercars"],
    ),
]
ContentOption = Annotated[
    Path | None,
    typer.Option("--content", metavar="DIR", help="Your own content, from `pitboard init`."),
]
OutOption = Annotated[Path, typer.Option("--out", metavar="DIR", help="The folder to write under.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON, for programs.")]
