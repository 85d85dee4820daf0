"""The printing options, declared once for every command that prints."""

import functools
import inspect
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, get_type_hints

import typer

from generator.art.theme import CardSize, RenderOptions
from generator.model.problems import Origin, input_error
from generator.printing.options import Backs, Paper, Printer
from generator.printing.settings import Ink, Settings, config_path, load_settings, parse_bleed, parse_offset

if TYPE_CHECKING:
    from generator.model.content import Content


@dataclass(frozen=True)
class Printing:
    given: Settings  # on the command line

    @functools.cached_property
    def settings(self) -> Settings:
        return self.given.over(load_settings(config_path()))

    @property
    def printer(self) -> Printer:
        return self.settings.printer

    @property
    def look(self) -> RenderOptions:
        return self.settings.look

    def look_for(self, content: "Content") -> RenderOptions:
        return with_layouts(self.look, content.folder)


def with_layouts(look: RenderOptions, content: Path | None) -> RenderOptions:
    """The look, with a content folder's own layouts if it has any."""
    return replace(look, layouts=content / "layouts") if content and (content / "layouts").is_dir() else look


def pdf_file(out: Path) -> Path:
    if out.suffix.lower() != ".pdf":
        raise input_error("--out must name a PDF", "end it with .pdf", Origin(str(out)))
    return out


def _option(name: str, meaning: str, metavar: str | None = None) -> Any:
    return typer.Option(name, help=meaning, metavar=metavar, case_sensitive=False)


PaperOption = Annotated[Paper | None, _option("--paper", "The paper's size. Default: a4.")]
BacksOption = Annotated[
    Backs | None, _option("--backs", "The edge that your printer flips on, fold or none. Default: long-edge.")
]
OffsetOption = Annotated[
    str | None, _option("--back-offset", "Move the backs right and down, in mm. See `calibrate`.", "X,Y")
]
BleedOption = Annotated[
    str | None, _option("--bleed", "Art kept past each cut. Default: as much as there is room for.", "MM")
]
InkOption = Annotated[Ink | None, _option("--ink", "Low keeps everything, on white. Default: full.")]
CardSizeOption = Annotated[
    CardSize | None, _option("--card-size", "Poker is 63.5 x 88.9 mm, mini 44.45 x 63.5. Default: poker.")
]


def read_options(
    *,
    paper: PaperOption = None,
    backs: BacksOption = None,
    back_offset: OffsetOption = None,
    bleed: BleedOption = None,
    ink: InkOption = None,
    card_size: CardSizeOption = None,
) -> Printing:
    return Printing(
        Settings(
            paper=paper,
            backs=backs,
            back_offset=None if back_offset is None else parse_offset(back_offset),
            bleed=None if bleed is None else parse_bleed(bleed),
            ink=ink,
            card_size=card_size,
        )
    )


def with_printing(command: Callable[..., None]) -> Callable[..., None]:
    """Show typer the printing options in place of the command's `printing` parameter."""
    declared = inspect.signature(command).parameters  # an option that the command declares is its own
    options = {
        name: each
        for name, each in inspect.signature(read_options).parameters.items()
        if name not in declared
    }

    @functools.wraps(command)
    def run(**values: Any) -> None:
        printing = read_options(**{name: values.pop(name) for name in options})
        command(**values, printing=printing)

    hints = get_type_hints(command, include_extras=True)
    own = [
        parameter.replace(annotation=hints[name])
        for name, parameter in declared.items()
        if name != "printing"
    ]
    parameters = [*own, *options.values()]
    run.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return run
