"""The options that `export` and `deck --to` share."""

from typing import Annotated

import typer

from generator.model.words import listed
from generator.printing.exports.targets import LEAST_DPI, MOST_DPI, TARGETS, USUAL_DPI

TARGET_NAMES = listed(TARGETS, "or")
UrlOption = Annotated[
    str | None,
    typer.Option(
        metavar="ADDRESS", help="Where you will host Tabletop Simulator's images. Default: on disk."
    ),
]
DpiOption = Annotated[
    int | None,
    typer.Option(
        metavar="N",
        min=LEAST_DPI,
        max=MOST_DPI,
        help=f"For --to pictures: pixels to the inch. Default: {USUAL_DPI}.",
    ),
]
