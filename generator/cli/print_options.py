"""The printing options, declared once for every command that prints."""

import functools
import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, get_type_hints

import typer

from generator.art.theme import CardSize, RenderOptions, with_layouts
from generator.model.problems import Origin, input_error
from generator.printing.options import Backs, Cutter, Printer, parse_paper
from generator.printing.settings import Ink, Settings, config_path, load_settings, parse_bleed, parse_offset

if TYPE_CHECKING:
    from generator.model.game import Game


@dataclass(frozen=True)
class Printing:
    given: Settings  # on the command line
    usual: Settings | None = None  # of this kind of kit, in place of the saved ones
    reads_saved: bool = True

    @functools.cached_property
    def settings(self) -> Settings:
        saved = load_settings(config_path()) if self.reads_saved else Settings()
        return self.given.over(self.usual.over(saved) if self.usual else saved)

    @property
    def printer(self) -> Printer:
        printer = self.settings.printer
        if self.given.back_offset and not printer.two_sided:
            cause = f"--back-offset moves the backs of two-sided sheets, and the backs are '{printer.backs}'"
            raise input_error(cause, "leave it out, or add --backs long-edge")
        return printer

    @property
    def look(self) -> RenderOptions:
        """A card size that is only saved leaves a designer's cards alone."""
        return replace(self.settings.look, resizes_own_cards=self.given.card_size is not None)

    def look_for(self, games: Sequence["Game"]) -> RenderOptions:
        from generator.components.own_parts import takes_card_size

        if self.given.card_size and not any(map(takes_card_size, games)):
            cause = "--card-size resizes poker-sized cards, and there are none"
            raise input_error(cause, "leave it out, or change the part's `size`")
        return with_layouts(self.look, Path(games[0].folder))


def pdf_file(out: Path) -> Path:
    if out.suffix.lower() != ".pdf":
        raise input_error("--out must name a PDF", "end it with .pdf", Origin(str(out)))
    return out


def _option(name: str, meaning: str, metavar: str | None = None) -> Any:
    return typer.Option(name, help=meaning, metavar=metavar, case_sensitive=False)


PaperOption = Annotated[
    str | None,
    _option("--paper", "a4, letter, a3, legal, tabloid, or a size such as 4x6in. Default: a4.", "SIZE"),
]
BacksOption = Annotated[
    Backs | None,
    _option(
        "--backs",
        "The edge that your printer flips on, separate, fold or none. Default: long-edge.",
    ),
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
CutterOption = Annotated[
    Cutter | None, _option("--cutter", "Print a cutting machine's marks, and write its cut lines as SVGs.")
]


def read_options(
    *,
    paper: PaperOption = None,
    backs: BacksOption = None,
    back_offset: OffsetOption = None,
    bleed: BleedOption = None,
    ink: InkOption = None,
    card_size: CardSizeOption = None,
    cutter: CutterOption = None,
) -> Printing:
    return Printing(
        Settings(
            paper=None if paper is None else parse_paper(paper),
            backs=backs,
            back_offset=None if back_offset is None else parse_offset(back_offset),
            bleed=None if bleed is None else parse_bleed(bleed),
            ink=ink,
            card_size=card_size,
            cutter=cutter,
        )
    )


def with_cutting(command: Callable[..., None]) -> Callable[..., None]:
    """The printing options and --cutter."""
    return with_printing(command, without=())


def with_paper_and_ink(command: Callable[..., None]) -> Callable[..., None]:
    """For a sheet with one side and nothing to cut."""
    return with_printing(command, without=("backs", "back_offset", "bleed", "card_size", "cutter"))


def with_printing(command: Callable[..., None], without: Sequence[str] = ("cutter",)) -> Callable[..., None]:
    """Show typer the printing options in place of the command's `printing` parameter."""
    declared = inspect.signature(command).parameters  # an option that the command declares is its own
    options = {
        name: each
        for name, each in inspect.signature(read_options).parameters.items()
        if name not in (*declared, *without)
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
